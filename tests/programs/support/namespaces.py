"""Networks and mounts of a test's own. They need no privileges, and end with the test.

    network = Network()                 # It has only loopback, so a broadcast reaches no one else.
    network.inside(podbay)("find")
    network.run("ip", "link", "add", "bay", "type", "bridge")
"""

import contextlib
import http.client
import os
import socket
import sys
import weakref
from pathlib import Path

from support.processes import PIPE, Program

AS_ROOT = ("--user", "--map-root-user")
SEND_SOCKETS = """
import socket
made = [socket.socket() for _ in range(32)]
socket.send_fds(socket.socket(fileno=0), [b"."], [one.fileno() for one in made])
"""


class Namespace:
    """Of a kind that unshare knows, such as "--net". Those within another can be joined to it."""

    def __init__(self, kind, within=None):
        unshare = within.inside(Program("unshare")) if within else Program("unshare", *AS_ROOT)
        holder = unshare.start(kind, "cat", input=PIPE)
        holder.tell("ready")
        holder.says("ready")
        self.pid = holder.pid
        self._enter = ("nsenter", "--target", self.pid, "--user", "--preserve-credentials", kind)

    def inside(self, program):
        return program.under(*self._enter)

    def run(self, command, *arguments):
        return self.inside(Program(command))(*arguments)


class Mounts(Namespace):
    def __init__(self):
        super().__init__("--mount")
        self._enter += ("--wd",)
        self.folder = Path(f"/proc/{self.pid}/cwd")  # The test's folder, as it is seen inside.


class Network(Namespace):
    def __init__(self, within=None):
        super().__init__("--net", within)
        self.run("ip", "link", "set", "lo", "up")
        self._spare_sockets = []
        weakref.finalize(self, _close_all, self._spare_sockets)

    def connect(self, port, address="127.0.0.1"):
        """A TCP connection within it. A socket stays in the network where it was made."""
        if not self._spare_sockets:
            ours, theirs = socket.socketpair()
            with ours, theirs:
                self.inside(Program(sys.executable))("-c", SEND_SOCKETS, input=theirs)
                self._spare_sockets += socket.recv_fds(ours, 1, 32)[1]
        connection = socket.socket(fileno=self._spare_sockets.pop())
        try:
            connection.connect((address, port))
        except OSError:
            connection.close()
            raise
        return connection

    def request(self, port, method, path, body=None, headers=None, address="127.0.0.1"):
        """By HTTP. Returns the status, the headers and the body."""
        with contextlib.closing(http.client.HTTPConnection(address, port)) as connection:
            connection.sock = self.connect(port, address)
            connection.request(method, path, body,
                               {"Content-Type": "application/json", **(headers or {})})
            with connection.getresponse() as response:
                return response.status, response.headers, response.read()


class Lan(Network):
    """A network at 10.0.0.1, to which machines can be added."""

    ADDRESS = "10.0.0.1"

    def __init__(self):
        super().__init__()
        self.run("ip", "link", "add", "lan", "up", "type", "bridge")
        self.run("ip", "address", "add", f"{self.ADDRESS}/24", "dev", "lan")

    def add_machine(self, number):
        """At 10.0.0.NUMBER."""
        machine = Network(self)
        self.run("ip", "link", "add", f"port{number}", "up", "master", "lan", "type", "veth",
                 "peer", "name", "wire", "netns", machine.pid)
        machine.run("ip", "address", "add", f"10.0.0.{number}/24", "dev", "wire")
        machine.run("ip", "link", "set", "wire", "up")
        return machine


def _close_all(descriptors):
    for descriptor in descriptors:
        os.close(descriptor)
