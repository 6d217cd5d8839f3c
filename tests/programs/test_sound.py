"""A mission's sound, as a script records it."""

import array
import math
import os
import wave

from support.files import lines, write
from support.missions import MECHS, final_hash, sim


def levels(path):
    """The left and the right channel's RMS, and the peak."""
    with wave.open(path) as recording:
        samples = array.array("h", recording.readframes(recording.getnframes()))
    left, right = (int(math.sqrt(sum(sample * sample for sample in channel) / len(channel)))
                   for channel in (samples[0::2], samples[1::2]))
    return left, right, max(map(abs, samples))


def shot_from(podbay, x, heading):
    """The levels when b fires at that x, away from a, who has that heading."""
    sim(podbay, lines(f"pilot a thor x=0 y=0 heading={heading}",
                      f"pilot b bhk1 x={x} y=0 heading=0",
                      "wait 6", "record a shot.wav", "tap b 0x40", "wait 1"))
    return levels("shot.wav")[:2]


def test_a_shot_on_the_left_is_louder_on_the_left(podbay):
    left, right = shot_from(podbay, x=-60, heading=0)
    assert left > 2 * right
    left, right = shot_from(podbay, x=60, heading=0)
    assert right > 2 * left
    left, right = shot_from(podbay, x=60, heading=180)
    assert left > 2 * right

    frames = 62 * 735  # Ticks, and the frames in each.
    with wave.open("shot.wav") as recording:
        assert recording.getparams()[:4] == (2, 2, 44100, frames)
    assert os.path.getsize("shot.wav") == 44 + frames * 4


def test_a_fight_of_16_mechs_does_not_clip_and_recording_changes_nothing(podbay):
    fight = lines(*(f"pilot p{i} {MECHS[i % 8]} bot=3 x={i % 4 * 30} y={i // 4 * 30}"
                    for i in range(16)))
    end = "wait 25\nexpect world.kills > 0\nprint world.hash\n"
    recorded = final_hash(podbay, f"{fight}record p5 fight.wav\n{end}")
    assert recorded == final_hash(podbay, fight + end)
    left, _, peak = levels("fight.wav")
    assert peak < 31000
    assert 2000 <= left <= peak // 3, "it is faint, or squashed flat"


def test_errors(podbay):
    write("a.sim", "pilot a thor\nrecord a nowhere/a.wav\n")
    podbay.refuses(1, "a.sim:2: nowhere/a.wav", "sim", "a.sim")
    for layer, pattern in [("saw decay 1", "a saw wave needs a 'pitch'"),
                           ("noise start 5", ".*silent")]:
        write("mod/sound/horn.txt", f"sound length 1\nlayer {layer}\n")
        podbay.refuses(1, f"mod/sound/horn.txt:2: {pattern}", "check-content", "--mount", "mod")


def test_a_mods_music_is_checked(fast_podbay):
    piece = "music tempo 60 bars 1\ninstrument harp root A4\nplay harp 1 A4:4\n"
    write("mod/sound/instrument/harp.txt", "sound length 1\nlayer sine pitch 440 440\n")
    write("mod/music/menu.txt", piece)
    fast_podbay("check-content", "--mount", "mod")
    for file, text, pattern in [
            ("music/menus.txt", piece, " nothing plays it.*'menu'"),
            ("music/victory.txt", piece.replace(":4", ":3"), "3: bar 1 has 3 beats, not 4"),
            ("sound/instrument/pad.txt", "sound length 1\nlayer saw\n", "2: a saw wave needs")]:
        write(f"mod/{file}", text)
        fast_podbay.refuses(1, f"mod/{file}:{pattern}", "check-content", "--mount", "mod")
        os.remove(f"mod/{file}")
