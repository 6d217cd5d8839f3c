"""Checks of text and pictures, and waiting for a condition."""

import re
import struct
import time
from pathlib import Path

PATIENCE = 240  # Seconds. It is only there so that a failure ends.


def has(pattern, text):
    """Fails unless the text matches. ^ and $ are the ends of a line. Returns the match."""
    __tracebackhide__ = True
    match = re.search(pattern, text, re.MULTILINE)
    assert match, f"expected /{pattern}/ in:\n{text}"
    return match


def lacks(pattern, text):
    __tracebackhide__ = True
    assert not re.search(pattern, text, re.MULTILINE), f"unexpected /{pattern}/ in:\n{text}"


def count(pattern, text):
    """How many lines match."""
    return sum(1 for line in text.split("\n") if re.search(pattern, line))


def png_size(path):
    """(width, height)"""
    data = Path(path).read_bytes()
    assert data.startswith(b"\x89PNG"), f"{path} is not a PNG"
    return struct.unpack(">II", data[16:24])


def wait_until(what, condition, patience=PATIENCE):
    """Calls `condition` until it gives something true, and returns that."""
    __tracebackhide__ = True
    deadline = time.monotonic() + patience
    while not (result := condition()):
        assert time.monotonic() < deadline, f"waited {patience} s in vain for {what}"
        time.sleep(0.05)
    return result
