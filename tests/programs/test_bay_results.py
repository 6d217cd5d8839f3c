"""Whatever befalls a dedicated host, its mission has a score sheet, and one winner."""

import contextlib
import errno
import os
import re
import signal
from pathlib import Path

import pytest

from support.bay import (DEDICATED, LISTENING, Host, at_home, await_draft, finished, hash_line,
                         make_pit, sheet, sheets, start_pod, undated)
from support.checks import has, lacks
from support.devices import Listener, Terminal
from support.files import only, read
from support.namespaces import Mounts

ONE_BOT = ("--map", "range", "--bots", 1)
SERVE = (*DEDICATED, *ONE_BOT)
CTRL_S, CTRL_Q = "\x13", "\x11"


def address_in(log, host):
    return host.wait_until("its address", lambda: re.search(LISTENING, log.text))[1]


def closing(*descriptors):
    """The option that starts a program without them."""
    return {"preexec_fn": lambda: [os.close(descriptor) for descriptor in descriptors]}


def test_a_hangup_ends_the_mission_with_its_sheet(podbay):
    host = Host(podbay, *ONE_BOT, "--time", 0)
    pod = start_pod(podbay, host.address, "a")
    host.says("starts")
    host.send_signal(signal.SIGHUP)
    host.ends_alike(pod)
    assert finished() == [True]


def test_under_nohup_a_hangup_changes_nothing(podbay):
    host = Host(podbay.under("nohup"), *ONE_BOT, "--time", 0, "--wait-for", 0)
    host.says("starts")
    host.send_signal(signal.SIGHUP)
    host.tell("list", "list")
    host.says(": mission, mech range", 2)
    host.quit()


def test_a_host_outlives_the_reader_of_its_log(podbay):
    reading, writing = os.pipe()
    host = podbay.start(*SERVE, "--time", 1, "--missions", 1, stdout=writing, stderr=writing)
    os.close(writing)
    with Listener(reading) as log:
        address = address_in(log, host)
    pod = start_pod(podbay, address, "a").finish()
    host.finish()
    assert pod.lines == [hash_line(sheet())]


def test_a_held_terminal_holds_no_one(podbay):
    """A real terminal, held by Ctrl+S while a pod joins and flies a whole mission."""
    with Terminal() as terminal:
        tty = terminal.far_end
        host = podbay.start(*SERVE, "--time", 1, "--missions", 1, input=tty, stdout=tty, stderr=tty)
        address = address_in(terminal, host)
        terminal.type(CTRL_S + "mpa x\n")  # The answer to that goes to standard error.
        [final_hash] = start_pod(podbay, address, "a").finish().lines
        host.wait_until("the sheet", sheets)
        lacks("final_hash", terminal.text)
        terminal.type(CTRL_Q)
        host.finish()
        has("^final_hash=", final_hash)
        has(final_hash, terminal.text)
        has("a joined", terminal.text)
        has("did you mean 'map'", terminal.text)


def test_a_host_whose_log_is_stuck_can_be_stopped(podbay):
    reading, writing = os.pipe()
    os.set_blocking(writing, False)
    with contextlib.suppress(BlockingIOError):
        while os.write(writing, bytes(4096)):
            pass
    os.set_blocking(writing, True)
    with Listener(reading):
        host = podbay.start(*SERVE, "--time", 0, "--wait-for", 0, stdout=writing)
        os.close(writing)
        await_draft(host)
        host.stop(0)
    assert finished() == [True]


def test_closed_streams_are_not_taken_for_files(podbay):
    at_once = (*SERVE, "--wait-for", 0, "--missions", 1)
    assert podbay(*at_once, "--time", 1, **closing(0)).err == ""
    podbay(*at_once, "--time", 0.2, **closing(0, 1, 2))
    assert len(sheets()) == 2
    podbay("list", "maps", status=1, **closing(1))


def test_a_folder_that_is_read_only_or_full_is_noticed_at_the_start(podbay):
    mounts = Mounts()
    podbay = mounts.inside(podbay)
    for folder in ("small", "fixed", "home/results"):
        Path(folder).mkdir(parents=True)
    mounts.run("mount", "-t", "tmpfs", "-o", "size=1m", "none", "small")
    mounts.run("mount", "-t", "tmpfs", "-o", "ro", "none", "fixed")
    refusal = "score sheets cannot be saved: "
    podbay.refuses(1, refusal + "fixed.*Read-only", *SERVE, "--results", "fixed")
    podbay.refuses(1, refusal + "fixed", "join", "127.0.0.1:9", "--headless", "--results", "fixed")
    at_home(podbay, "fixed").refuses(1, refusal + "fixed/results", *SERVE)

    host = Host(podbay, *ONE_BOT, "--time", 0, "--wait-for", 2, "--results", "small")
    with pytest.raises(OSError, match=os.strerror(errno.ENOSPC)):
        (mounts.folder / "small/filling").write_bytes(bytes(2 << 20))
    podbay.refuses(1, refusal + "small: cannot write: No space", *SERVE, "--results", "small")
    host.tell("start")
    host.says("at risk.*No space")
    host.quit(status=1)
    has("was not saved.*No space.*it is in .*home/results", host.err)
    assert (len(sheets(mounts.folder / "small")), len(sheets())) == (0, 1)


def test_after_a_kill_the_pods_and_the_host_have_the_part_that_was_flown(podbay):
    host = Host(podbay, *ONE_BOT, "--time", 0)
    pod = start_pod(podbay, host.address, "a", "--results", "own")
    await_draft(host, 5)
    host.kill()
    assert pod.finish(1).out == ""
    assert sheets() == []

    host = Host(podbay)
    has("Recovered the score sheet.*-range.html", host.out)
    has("Unfinished", read(only("home/results/*-range.html")))
    kept, recovered = sheet("own"), sheet()
    for results in (kept, recovered):
        assert (results["finished"], results.get("winner")) == (False, None)
        assert sorted(pilot["callsign"] for pilot in results["pilots"]) == ["Anvil", "a"]
    assert recovered["seconds"] >= 5
    assert abs(kept["seconds"] - recovered["seconds"]) <= 10
    host.quit()
    assert len(sheets()) == 1
    assert list(Path().glob("home/results/.unfinished/*")) == []


def leader_leaves(podbay, rules):
    """The pod ace scores, and leaves before the end. Returns the host's log."""
    pit = make_pit()
    host = Host(podbay, *pit, "--map", "range", "--rules", rules, "--time", 0, "--bots", 0,
                "--wait-for", 2, "--missions", 1)
    target = start_pod(podbay, host.address, "target", *pit, "--team", 1, "--results", "target")
    ace = start_pod(podbay, host.address, "ace", *pit, "--team", 2, "--bot", 3, "--vehicle", "thor",
                    "--results", "ace")
    host.lists("ace, .*flying thor, score [1-9]")
    ace.stop(0)
    assert finished("ace") == [False]
    host.says("ace left")
    host.tell("stop")
    host.ends_alike(target)
    assert undated(sheet("target")) == undated(sheet())
    has(r" 1\. ace: .*left$", host.out)
    has(r" 2\. target: ", host.out)
    return host.out


def test_a_leader_who_left_wins_in_the_log_as_on_the_sheet(podbay):
    has("^[0-9:]+ ace wins$", leader_leaves(podbay, "ffa"))
    results = sheet()
    first = results["pilots"][0]
    assert (results["winner"], first["callsign"], first["left"]) == ("ace", "ace", True)


def test_the_log_names_the_winning_team(podbay):
    has("^[0-9:]+ Team 2 wins$", leader_leaves(podbay, "teams"))
    assert (sheet().get("winner"), sheet()["winning_team"]) == (None, 2)
