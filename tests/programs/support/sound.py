"""A sound server of the test's own, and what pocketsphinx makes of a recording."""

import os
import re
from pathlib import Path

from support.files import lines, read, write
from support.processes import run, start

MODEL = Path("/usr/share/pocketsphinx/model/en-us")


def use_own_sound_server():
    folder = str(Path.cwd())
    os.environ.update(HOME=folder, XDG_RUNTIME_DIR=folder, SDL_AUDIODRIVER="pulseaudio",
                      PULSE_SERVER=f"unix:{folder}/pulse.socket")


def start_sound_server(*sinks):
    """What is played on the sink NAME can be recorded from NAME.monitor. The first is `null`."""
    socket = Path("pulse.socket").resolve()
    socket.unlink(missing_ok=True)
    modules = [f"module-null-sink sink_name={name}" for name in ("null", *sinks)]
    modules.append(f"module-native-protocol-unix socket={socket} auth-anonymous=1")
    server = start("pulseaudio", "-n", "--daemonize=no", "--exit-idle-time=-1", "--use-pid-file=no",
                   *(word for module in modules for word in ("-L", module)))
    server.wait_until("it to answer", lambda: run("pactl", "info", status=(0, 1)).status == 0)
    return server


def transcribe(names, *options):
    """The words in each NAME.raw, which is one channel at 16 kHz."""
    run("pocketsphinx_batch", "-hmm", MODEL / "en-us", "-dict", MODEL / "cmudict-en-us.dict",
        *options, "-adcin", "yes", "-cepdir", ".", "-cepext", ".raw",
        "-ctl", write("names", lines(*names)), "-hyp", "heard")
    return {name: heard.strip() for heard, name in re.findall(r"(?m)^(.*)\((\w+) ", read("heard"))}
