"""The tests of podbay and podres as a user runs them.

    def test_the_version_is_printed(podbay):
        has(r"^podbay \\d", podbay("--version").out)

1. Ask for `podbay` or `podres`, which are sanitized, or `fast_podbay`, which is optimised.
   support/builds.py gives any other build, and support/processes.py runs anything else.
2. Use relative paths. A test starts in an empty folder, with no display and none of the user's
   settings, and PODBAY_HOME is `home` in that folder.
3. Wait with `wait_until`, never for a fixed time.
4. Mark it `full` or `long` if it does not belong in the quick run: see pytest.ini.

To run some: /usr/bin/python3 -m pytest tests/programs/test_mods.py -k tutorial
The `long` ones run only when asked for, with -m long.
"""

import os
import signal
import tempfile
from pathlib import Path
from unittest import mock

import pytest

pytest.register_assert_rewrite("support")

from support import processes  # noqa: E402
from support.builds import build  # noqa: E402

USERS_SETTINGS = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER", "PODRES_OODLE")


@pytest.fixture(autouse=True)
def folder(request, monkeypatch):
    """The test's own folder. What a test puts in os.environ ends with it."""
    # A browser's helpers may still be writing there as it is removed.
    with (tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as name,
          tempfile.TemporaryDirectory() as reports, mock.patch.dict(os.environ),
          monkeypatch.context() as patch):
        patch.chdir(name)
        if request.node.get_closest_marker("long"):
            patch.setattr(processes, "RUN_LIMIT", 3600)
        for setting in USERS_SETTINGS:
            os.environ.pop(setting, None)
        os.environ.update(processes.sanitizer_settings(reports), PODBAY_HOME=f"{name}/home")
        yield Path(name)
        faults = processes.end_all(Path(reports))
    if faults:
        pytest.fail("\n\n".join(faults), pytrace=False)


@pytest.fixture(scope="session")
def podbay():
    return build("sanitize").podbay


@pytest.fixture(scope="session")
def podres():
    return build("sanitize").podres


@pytest.fixture(scope="session")
def fast_podbay():
    return build("gcc-O2").podbay


def pytest_configure():
    """Under nohup, programs would inherit an ignored SIGHUP. They do not inherit a handler."""
    if signal.getsignal(signal.SIGHUP) == signal.SIG_IGN:
        signal.signal(signal.SIGHUP, lambda number, frame: None)


def pytest_collection_modifyitems(items):
    """The slow kinds go first, so that no worker is left with one while the others are idle."""
    items.sort(key=lambda item: [item.get_closest_marker(name) is None
                                 for name in ("xdist_group", "long", "full")])


@pytest.hookimpl(hookwrapper=True)
def pytest_runtest_makereport():
    """Adds to a failure what the processes in the background last said."""
    report = (yield).get_result()
    if report.failed:
        for process in processes.started:
            if not process.checked:
                report.sections.append(("in the background", process.describe()))
