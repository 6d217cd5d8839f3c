"""Networks and mounts of a test's own. They need no privileges, and end with the test.

    network = Network()                 # It has only loopback, so a broadcast reaches no one else.
    network.inside(podbay)("find")
    network.run("ip", "link", "add", "bay", "type", "bridge")
"""

import socket
import sys
from pathlib import Path

from support.processes import PIPE, Program

AS_ROOT = ("--user", "--map-root-user")
SEND_A_SOCKET = """
import socket
with socket.socket() as made:
    socket.send_fds(socket.socket(fileno=0), [b"."], [made.fileno()])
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

    def connect(self, port):
        """A TCP connection to its loopback. A socket stays in the network where it was made."""
        ours, theirs = socket.socketpair()
        with ours, theirs:
            self.inside(Program(sys.executable))("-c", SEND_A_SOCKET, input=theirs)
            _, [descriptor], _, _ = socket.recv_fds(ours, 1, 1)
        connection = socket.socket(fileno=descriptor)
        connection.connect(("127.0.0.1", port))
        return connection
