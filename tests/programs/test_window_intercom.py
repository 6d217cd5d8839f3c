"""The intercom between two real pods, with a sound server for their microphones and speakers."""

import pytest

from support.bay import Host, at_home
from support.checks import count, lacks
from support.devices import DIM, LIT, Board
from support.files import write
from support.processes import run, start
from support.sound import MODEL, start_sound_server, transcribe, use_own_sound_server
from support.window import SMALL, Desktop

pytestmark = pytest.mark.full

SENTENCE = "the enemy is behind the hill on your left"
BAD_LINE = ("--net-lag", 75, "--net-loss", 10)  # Each way.
ONLY_VOICES = [word for bus in ("effects", "engines", "cockpit", "voice", "music")
               for word in ("--set", f"{bus}_volume=0")]
SECOND = 32000  # Bytes of a recording.


def open_microphones():
    listed = run("pactl", "list", "source-outputs").out
    return count('application.process.binary = "podbay"', listed)


def record_ear(ready):
    """What Bob's speakers play while the sentence is said to Ann's microphone."""
    recorder = start("parec", "--device=ear.monitor", "--latency-msec=50", "--rate=16000",
                     "--channels=1", "--format=s16le")
    recorder.wait_until("it to record", lambda: recorder.data and ready())
    run("paplay", "--device=mouth", "--latency-msec=200", "sentence.wav")
    until = len(recorder.data) + SECOND
    recorder.wait_until("the last word", lambda: len(recorder.data) > until)
    return recorder.stop().data


def test_speech_crosses_a_bad_line_only_while_the_button_is_held(fast_podbay):
    use_own_sound_server()
    start_sound_server("mouth", "ear")
    run("flite", "-voice", "rms", "-t", SENTENCE, "sentence.wav")
    desktop, board = Desktop(), Board(fast_podbay)
    host = Host(desktop.network.inside(fast_podbay), "--map", "range", "--rules", "teams",
                "--bots", 0, "--time", 0, "--wait-for", 3)

    def open_pod(callsign, home, *arguments, **variables):
        pod = at_home(fast_podbay, home).under(env=variables)
        return desktop.open(pod, "join", host.address, "--callsign", callsign, "--team", 1,
                            *BAD_LINE, *ONLY_VOICES, *SMALL, *arguments, max_fps=20)

    def becomes_open(is_open):
        ann.sees("the microphone", open_microphones, lambda number: number == is_open)
        ann.sees("its lamp", lambda: board.lamps.get("0x39"), lambda lamp: (lamp == LIT) == is_open)

    bob = open_pod("Bob", "other", PULSE_SINK="ear")
    ann = open_pod("Ann", "home", "--rio", "port", PULSE_SOURCE="mouth.monitor")
    host.lists("pilots 2")

    def talks_in_the_lobby():  # A press counts for nothing if it comes before the host's welcome.
        for change in ann.release, ann.hold:
            change("period")
            ann.shoot()
        return open_microphones()
    ann.wait_until("Ann to talk", talks_in_the_lobby)
    becomes_open(True)
    ann.release("period")
    becomes_open(False)

    host.tell("start")
    for pod in ann, bob:
        pod.on_page("flight")
    ann.sees("a dim lamp", lambda: board.lamps.get("0x39"), lambda lamp: lamp == DIM)
    assert not any(record_ear(lambda: True))
    assert open_microphones() == 0

    def hear_sentence():
        write("ear.raw", record_ear(open_microphones))
        return transcribe(["ear"], "-lm", MODEL / "en-us.lm.bin")["ear"]
    board.tell("press 0x39")
    ann.sees("the sentence to be understood", hear_sentence, lambda heard: SENTENCE in heard)

    host.tell("pause")  # The world then hears of no release.
    host.says("paused")
    bob.focus()
    bob.press("Escape Up Up Up Return")
    bob.on_page("intercom")
    bob.press("Up Up Return")
    bob.wait_until("Ann to be muted", lambda: not any(record_ear(open_microphones)))
    board.tell("release 0x39")
    becomes_open(False)

    board.tell("press 0x39")
    becomes_open(True)
    host.tell("intercom off")
    becomes_open(False)
    board.tell("release 0x39")

    host.tell("intercom on", "stop")
    ann.focus()
    ann.watch_replay()
    ann.hold("period")  # There it steps a frame.
    ann.shoot()
    assert open_microphones() == 0
    for pod in ann, bob:
        pod.close()
    host.quit()
    lacks("out of step|lost", host.out)
