"""The Windows zip, made afresh, unpacked into a folder whose name is not ASCII, and run by Wine."""

import contextlib
import fcntl
import os
import zipfile
from pathlib import Path

import pytest

from support.builds import once
from support.files import ROOT
from support.processes import Program, run, start
from support.window import Desktop

PREFIX = ROOT / "build/wine"
COM12 = PREFIX / "dosdevices/com12"  # A link to a pty makes that port.
HOME = "höme"
CANNOT_DOWNLOAD = 3  # A status of scripts/package-windows.


class Windows:
    def __init__(self, arch):
        status, output = once(f"package-{arch}", "scripts/package-windows", arch,
                              env={"PODBAY_NATIVE": "gcc-O2"})
        if status == CANNOT_DOWNLOAD:
            pytest.skip(f"the sources of the libraries for Windows on {arch} cannot be downloaded")
        assert status == 0, f"the zip for {arch} cannot be made:\n{output}"
        self.build_folder = ROOT / f"build/windows-{arch}"
        unpacked = Path("Spiele ü 日本").resolve()
        with zipfile.ZipFile(ROOT / f"build/podbay-windows-{arch}.zip") as archive:
            archive.extractall(unpacked)
        home = {"PODBAY_HOME": f"Z:{Path.cwd()}/{HOME}"}
        self.podbay = Program("wine", unpacked / "podbay/podbay.exe", env=home)
        self.folder = unpacked / "podbay"
        self.podres = Program("wine", unpacked / "podbay/podres.exe", env=home)
        self._server = None

    def start_server(self):
        """It stays between programs, which then start sooner."""
        run("wineserver", "--wait")
        self._server = start("wineserver", "--foreground", "--persistent")
        # A program that came before the server is listening would start another.
        self._server.wait_until(
            "it to listen", lambda: run("wineserver", "--kill=0", status=(0, 1)).status == 0)

    def kill_all(self):
        run("wineserver", "--kill")
        self._server.finish()


@contextlib.contextmanager
def windows_on(arch):
    """Gives a Windows with a display. All share one prefix, so they take turns."""
    windows = Windows(arch)
    os.environ.update(WINEPREFIX=str(PREFIX), WINEDEBUG="-all,err+virtual", LANG="C.UTF-8",
                      LC_ALL="C.UTF-8", WINEDLLOVERRIDES="mscoree,mshtml,winemenubuilder.exe=")
    Desktop()
    with open(ROOT / "build/wine.lock", "w") as turn:
        fcntl.flock(turn, fcntl.LOCK_EX)
        run("wineserver", "--kill", status=(0, 1))  # A run that was cut short may have left one.
        if not PREFIX.is_dir():
            run("wine", "wineboot", "--init")
        windows.start_server()
        try:
            yield windows
        finally:
            windows.kill_all()
            COM12.unlink(missing_ok=True)
