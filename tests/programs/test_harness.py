"""The harness itself must not let a bad ending pass."""

import pytest

from support import processes
from support.checks import wait_until
from support.files import write
from support.processes import ANY, run, start


def test_a_status_that_was_not_named_fails():
    with pytest.raises(AssertionError, match="expected the status 0"):
        run("false")


@pytest.mark.parametrize("script", ["exit 99", "echo 'a.c:1:2: runtime error: overflow' >&2"])
def test_a_sanitizer_s_complaint_fails_whatever_status_is_allowed(script):
    with pytest.raises(AssertionError, match="a sanitizer complained"):
        run("sh", "-c", script, status=ANY)


def test_what_is_left_in_the_background_is_stopped_and_checked(tmp_path):
    running, failed = start("cat", input=processes.PIPE), start("false")
    wait_until("its end", lambda: failed.status is not None)
    write(tmp_path / "report.1", "==1==ERROR: LeakSanitizer: detected memory leaks")
    status, report = processes.end_all(tmp_path)
    assert "status: 1" in status
    assert "LeakSanitizer" in report
    assert running.status is not None


def test_waiting_for_a_process_that_has_ended_fails_at_once():
    with pytest.raises(AssertionError, match="it ended before /ready/"):
        start("true").says("ready")
