"""The games' voices: what a recogniser makes of them, mods, mistakes and subtitles."""

import re
import shutil
from pathlib import Path

import pytest

from support.builds import build
from support.checks import count, has
from support.files import CONTENT, fresh_mod, lines, read, write
from support.missions import sim
from support.processes import Program, run
from support.sound import transcribe
from support.window import ALONE, Desktop

VOICES = {"mech": read(CONTENT / "voice/cockpit.txt"), "vtv": read(CONTENT / "voice/announcer.txt")}
TEXTS = {game: dict(re.findall(r'(?m)^line (\w+) +"(.*)"', voice))
         for game, voice in VOICES.items()}
MOD = ("--mount", "mod")
USUAL_PLACE, ABOVE_HINTS = (440, 432, 400, 20), (440, 410, 400, 20)


def words(text):
    return " ".join(re.findall(r"[a-z']+", text.lower()))


def recognise(names, game="mech"):
    """For each NAME.wav, the name of the line that pocketsphinx hears in it, or None."""
    by_words = {words(text): name for name, text in TEXTS[game].items()}
    write("lines.gram", f"#JSGF V1.0;\ngrammar lines;\npublic <line> = {' | '.join(by_words)};\n")
    for name in names:
        run("sox", "-R", f"{name}.wav", "-r", 16000, "-c", 1, f"{name}.raw")
    return {name: by_words.get(heard)
            for name, heard in transcribe(names, "-jsgf", "lines.gram").items()}


def misheard(game, *mods):
    """The lines that are not recognised as themselves, when the game's mixer plays them."""
    built = build("sanitize")
    printed = built.helper("play_lines")(game, built.folder / "content", *mods)
    played = dict(line.split(" ", 1) for line in printed.lines)
    assert played == TEXTS[game] and len(played) == count("^line", VOICES[game])
    heard = recognise(played, game)
    return {name: heard[name] for name in played if heard[name] != name}


def recording_of(line):
    return build("sanitize").folder / f"speech/sound/voice/cockpit/{line}.wav"


def modded(line):
    folder = Path("mod/sound/voice/cockpit")
    folder.mkdir(parents=True, exist_ok=True)
    return folder / f"{line}.wav"


@pytest.mark.parametrize("game", VOICES)
def test_every_line_is_told_from_all_the_others(game):
    assert misheard(game) == {}


def test_a_wrong_line_and_a_muffled_one_would_be_noticed():
    shutil.copy(recording_of("right_arm_lost"), modded("left_arm_lost"))
    run("sox", "-R", recording_of("shutdown"), modded("shutdown"), "sinc", "-t", 50, "-200")
    wrong = misheard("mech", "mod")
    assert set(wrong) == {"left_arm_lost", "shutdown"}
    assert wrong["left_arm_lost"] == "right_arm_lost"


def test_a_script_records_the_voice_and_a_mod_replaces_a_line(podbay):
    script = lines("pilot a thor", "record a start.wav", "wait 6",
                   "record a arm.wav", "damage a left_arm 131", "wait 2")
    sim(podbay, script)
    assert recognise(["start", "arm"]) == {"start": "first_drop", "arm": "left_arm_lost"}
    shutil.copy(recording_of("one_minute"), modded("first_drop"))
    assert sim(podbay, script, *MOD).err == ""
    assert recognise(["start"]) == {"start": "one_minute"}


@pytest.mark.parametrize("name, text, complaint", [
    ("voice/cockpit.txt", 'include cockpit\nline kill "Got one." priority 10\n', ":2: .*priority"),
    ("voice/cockpit.txt", 'include cockpit\nline kill "" priority 1\n', ":2: .*text is 1 to 200"),
    ("voice/cockpit.txt", 'line kill "Got one." priority 1\n', ":1: .*needs the line 'first_drop'"),
    ("voice/cockpit.txt", "include cockpit\nspeaker hal\n", ":2: unknown speaker 'hal'"),
    ("voice/coach.txt", 'line "a b" "Hello." priority 1\n', ":1: .*cannot be a sound's name"),
    ("voice/coach.txt", 'line hi "Hello." priority 1\n', ":1: .*sound/voice/coach/hi.wav"),
    ("sound/voice/cockpit/kill.txt", "sound length 1\nlayer saw\n", ":2: .*needs a 'pitch'"),
])
def test_a_mistake_is_named(podbay, name, text, complaint):
    fresh_mod(name, text)
    podbay.refuses(1, f"mod/{name}{complaint}", "check-content", *MOD)


def test_a_recording_that_no_line_has_is_named(podbay):
    shutil.copy(recording_of("kill"), modded("kil"))
    podbay.refuses(1, "kil.wav: nothing plays it.*did you mean 'kill'", "check-content", *MOD)


def test_the_build_names_a_treatment_that_sox_refuses():
    speak = Program(build("sanitize").folder / "src/speak")
    fresh_mod("voice/coach.txt", 'line hi "Hello." priority 1\ntreatment highpass loud\n')
    has("mod/voice/coach.txt:2: .*sox refused it", speak("mod", "out", "cache", status=1).err)


def test_a_name_in_both_packed_folders_is_refused(podbay):
    for folder in "one", "two":
        write(f"{folder}/sound/horn.txt", read(CONTENT / "sound/horn.txt"))
    podbay.refuses(1, "one/sound/horn.txt and two/sound/horn.txt have one name",
                   "pack-content", "one", "out", "--with", "two")


@pytest.mark.full
def test_a_subtitle_shows_with_no_audio_device_unless_it_is_switched_off(podbay):
    run("sox", "-n", modded("first_drop"), "trim", 0, 29)  # So that no machine is too slow for it.
    desktop = Desktop()

    def white_pixels(place, *settings):
        game = desktop.play(podbay.under(env={"SDL_AUDIODRIVER": "none"}), "a.speed", *ALONE, *MOD,
                            "--detail", "lowest", *settings)
        strip = game.shoot().cut(*place)
        game.close()
        return sum(min(pixel) > 230 for pixel in strip.pixels())
    assert white_pixels(USUAL_PLACE, "--set", "hints=off", "--set", "voice_volume=0") > 500
    assert white_pixels(ABOVE_HINTS) > 500
    assert white_pixels(ABOVE_HINTS, "--set", "subtitles=off") == 0
