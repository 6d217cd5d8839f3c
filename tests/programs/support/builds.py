"""The only way to a built program, so that no test runs a stale one.

    build("gcc-O2").podbay("sim", script)
    build("sanitize").folder / "tests/libvirtual_pad.so"
"""

import fcntl
import os
import subprocess
import uuid

from support.files import ROOT
from support.processes import Program

_RUN = os.environ.get("PYTEST_XDIST_TESTRUNUID") or uuid.uuid4().hex
_USERS_ENVIRONMENT = dict(os.environ)


class Build:
    def __init__(self, preset):
        self.folder = ROOT / "build" / preset
        self.podbay = Program(self.folder / "podbay")
        self.podres = Program(self.folder / "podres")

    def helper(self, name):
        """A program that tests/CMakeLists.txt builds."""
        return Program(self.folder / "tests" / name)


def once(name, *command, env=None):
    """Runs a command that builds, once in a run of pytest, whichever worker asks first.

    Returns its status and its output. Those who ask under one name take turns.
    """
    (ROOT / "build").mkdir(exist_ok=True)
    with open(ROOT / "build" / f"{name}.lock", "a+", errors="replace") as record:
        fcntl.flock(record, fcntl.LOCK_EX)
        heading = f"{_RUN} {command}\n"
        record.seek(0)
        if record.readline() == heading:
            return int(record.readline()), record.read()
        result = subprocess.run(
            command, cwd=ROOT, env={**_USERS_ENVIRONMENT, **(env or {})}, stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, errors="replace")
        record.truncate(0)
        record.write(f"{heading}{result.returncode}\n{result.stdout}")
        return result.returncode, result.stdout


def build(preset, *targets):
    """Brings a preset, or only some of its targets, up to date."""
    status, output = once(preset, "scripts/build", preset, *targets)
    assert status == 0, f"{preset} does not build:\n{output}"
    return Build(preset)
