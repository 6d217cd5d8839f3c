"""Hosts and pods as processes, and the score sheets that they leave.

    host = Host(podbay, "--map", "range", "--time", 1, "--missions", 1)
    pod = start_pod(podbay, host.address, "a")
    host.ends_alike(pod)

A host listens only on loopback. Whatever broadcasts belongs in a Network of support/namespaces.py.
"""

import contextlib
import json
import re
from pathlib import Path

from support.checks import count, has, lacks, wait_until
from support.files import CONTENT, lines, only, read, write
from support.processes import PIPE, Process

DEDICATED = ("host", "--dedicated", "--bind", "127.0.0.1", "--port", 0)
LISTENING = r"Listening on (.*);"
RESULTS = "home/results"


class Host(Process):
    """A dedicated host that is listening. `tell` gives it orders."""

    def __init__(self, podbay, *arguments, bind="127.0.0.1", port=0):
        """With None, the address or the port is the program's usual one."""
        place = [word for flag, value in (("--bind", bind), ("--port", port)) if value is not None
                 for word in (flag, value)]
        super().__init__(*podbay.command, "host", "--dedicated", *place, "--seed", 1, *arguments,
                         input=PIPE, **podbay.options)
        self.says(LISTENING)
        self.address = has(LISTENING, self.out)[1]
        self.port = self.address.rpartition(":")[2]

    def lists(self, pattern):
        """Asks for the list of pods until a line of it matches."""
        __tracebackhide__ = True
        earlier = len(self.lines)

        def is_listed():
            self.tell("list")
            return count(pattern, lines(*self.lines[earlier:]))
        self.wait_until(f"/{pattern}/ in its list", is_listed)

    def stop(self, status=0):
        __tracebackhide__ = True
        return super().stop(status)

    def quit(self, status=0):
        __tracebackhide__ = True
        self.tell("quit")
        self.finish(status)

    @property
    def final_hash(self):
        """The last such line."""
        has(r"^final_hash=[0-9a-f]{16}$", self.out)
        return [line for line in self.lines if "final_hash" in line][-1]

    def ends_alike(self, *pods):
        """It ends well, and so does each pod, with its last hash and no other word."""
        self.finish()
        for pod in pods:
            pod.finish()
            assert (pod.lines, pod.err) == ([self.final_hash], ""), pod.describe()
        lacks("out of step", self.out)


def start_pod(podbay, address, callsign, *arguments, command="join"):
    return podbay.start(command, address, "--headless", "--callsign", callsign, *arguments)


def at_home(podbay, home):
    """The same program, with another folder for its user's files."""
    return podbay.under(env={"PODBAY_HOME": home})


def find_bay(podbay, name, pattern=""):
    """Waits until `podbay find` lists it so, and returns its address. This broadcasts."""
    def look():
        listing = podbay("find", "--bind", "127.0.0.1").out
        return re.search(rf"^(\S+) +{name}: {pattern}", listing, re.MULTILINE)
    return wait_until(f"'find' to list /{name}: {pattern}/", look)[1]


def make_pit():
    """Makes a map so small, and armour so thin, that someone dies whatever the seed.

    Returns the options that mount it.
    """
    for mech in ("madcat", "owens"):
        usual = read(CONTENT / f"vehicle/{mech}.txt")
        write(f"pit/vehicle/{mech}.txt", re.sub(r"armor +\d+", "armor 10", usual))
    ground = re.sub(r"(?m)^spawn.*\n", "", read(CONTENT / "map/range.txt"))
    write("pit/map/range.txt", ground + lines(
        "spawn 0 -40 0", "spawn 0 40 180", "spawn 60 0 90", "spawn -60 0 -90"))
    return ("--mount", "pit")


def sheets(folder=RESULTS):
    return [json.loads(read(path)) for path in sorted(Path(folder).glob("*.json"))]


def sheet(folder=RESULTS):
    """The only one."""
    return json.loads(read(only(f"{folder}/*.json")))


def undated(results):
    return {name: value for name, value in results.items() if name != "date"}


def hash_line(results):
    """As a pod prints it."""
    return f"final_hash={results['final_hash']}"


def finished(folder=RESULTS):
    """Whether each sheet's mission was, with those that were not first."""
    return sorted(results["finished"] for results in sheets(folder))


def drafted_seconds(folder=RESULTS):
    """How much of the running mission is in its draft, or -1 until both its files are there."""
    drafts = Path(folder, ".unfinished")
    for page in drafts.glob("*.html.part"):
        with contextlib.suppress(FileNotFoundError):
            return json.loads(read(str(page).replace(".html.part", ".json.part")))["seconds"]
    return -1


def await_draft(process, seconds=0, folder=RESULTS):
    """A draft is renewed every 8 s of a mission. It is the only clock that a host shows."""
    __tracebackhide__ = True
    process.wait_until(f"a draft of {seconds} s", lambda: drafted_seconds(folder) >= seconds)
