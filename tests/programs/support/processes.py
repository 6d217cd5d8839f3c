"""Runs programs so that no exit status and no sanitizer's report goes unseen.

    run("zip", "-r", "a.zip", "mod")                  # It must exit with 0.
    podbay("sim", "-", input=script).out              # A Program is called in the same way.
    podbay("play", "--bots", "x", status=2).err       # Any other status must be named.
    podbay.refuses(2, "not a number", "--bots", "x")

    host = podbay.start("host", "--dedicated", input=PIPE)
    host.tell("list")
    host.says("Listening on")
    host.finish()                                     # Or stop() or kill().

What a test leaves running is stopped and checked after it.
"""

import contextlib
import os
import re
import shlex
import signal
import subprocess
import tempfile
from pathlib import Path

from support.checks import PATIENCE, count, has, wait_until
from support.files import as_bytes, as_text, read

PIPE = subprocess.PIPE
ANY = range(-64, 256)  # As a status: for a tool, not ours, whose status is the answer.
SANITIZER_STATUS = 99
SANITIZER_REPORT = re.compile(r"ERROR: \w+Sanitizer|: runtime error: ")
RUN_LIMIT = 600  # Seconds. It is only there so that a failure ends.

started = []  # By the current test.


def _output_file(path):
    return open(path, "w+b") if path else tempfile.TemporaryFile()


def _contents(file):
    return os.pread(file.fileno(), os.fstat(file.fileno()).st_size, 0)


class Process:
    """A program that has been started.

    input: text or bytes; PIPE, for tell(); or an open file or a descriptor. Without it, nothing.
    stdout, stderr: a path to write to, or a descriptor. Without one, `out` and `err` have it all.
    env: variables to add, or to remove if their value is None.
    Other options, such as cwd, are subprocess.Popen's.
    """

    def __init__(self, *command, input=None, stdout=None, stderr=None, env=None, **options):
        self.command = [word if isinstance(word, bytes) else str(word) for word in command]
        self.checked = False
        self._files = contextlib.ExitStack()
        self._out, self._err = (
            self._files.enter_context(_output_file(None if isinstance(to, int) else to))
            for to in (stdout, stderr))
        self._final = None
        if isinstance(input, (str, bytes)):
            data, input = as_bytes(input), self._files.enter_context(tempfile.TemporaryFile())
            input.write(data)
            input.seek(0)
        variables = {**os.environ, **(env or {})}
        try:
            self.popen = subprocess.Popen(
                self.command, stdin=subprocess.DEVNULL if input is None else input,
                stdout=stdout if isinstance(stdout, int) else self._out,
                stderr=stderr if isinstance(stderr, int) else self._err,
                env={name: str(value) for name, value in variables.items() if value is not None},
                bufsize=0, process_group=0, **options)
        except OSError:
            self._files.close()
            raise
        self.pid = self.popen.pid
        started.append(self)

    def __str__(self):
        return shlex.join(os.fsdecode(word) for word in self.command)

    @property
    def data(self):
        """Its standard output so far, as bytes."""
        return self._final[0] if self._final else _contents(self._out)

    @property
    def out(self):
        return as_text(self.data)

    @property
    def err(self):
        return as_text(self._final[1] if self._final else _contents(self._err))

    @property
    def lines(self):
        """The whole lines of its standard output so far."""
        return self.out.split("\n")[:-1]

    @property
    def status(self):
        """None while it runs, and minus the number of a signal that ended it."""
        return self.popen.poll()

    def describe(self):
        out, err = (text[-4000:].encode(errors="replace").decode() for text in (self.out, self.err))
        return f"{ascii(str(self))[1:-1]}\nstatus: {self.status}\noutput: {out}\nerrors: {err}"

    def tell(self, *lines):
        self.popen.stdin.write(as_bytes("".join(f"{line}\n" for line in lines)))

    def send_signal(self, number):
        self.popen.send_signal(number)

    def wait_until(self, what, condition, patience=PATIENCE):
        """As checks.wait_until, but fails at once if the process ends first."""
        __tracebackhide__ = True

        def is_met():
            has_ended = self.status is not None
            result = condition()
            assert result or not has_ended, f"it ended before {what}: {self.describe()}"
            return result
        return wait_until(what, is_met, patience)

    def says(self, pattern, times=1):
        """Waits until that many lines of its standard output match."""
        __tracebackhide__ = True
        self.wait_until(f"/{pattern}/", lambda: count(pattern, "\n".join(self.lines)) >= times)

    def finish(self, status=0, patience=PATIENCE):
        """Waits for it to end with that status, or with one of several."""
        __tracebackhide__ = True
        self.checked = True
        with contextlib.suppress(subprocess.TimeoutExpired):
            self.popen.wait(patience)
        assert self.status is not None, f"it did not end in {patience} s: {self.describe()}"
        if not self._final:
            self._final = (_contents(self._out), _contents(self._err))
            self._close()
        is_clean = self.status != SANITIZER_STATUS and not SANITIZER_REPORT.search(self.err)
        assert is_clean, f"a sanitizer complained: {self.describe()}"
        is_expected = self.status in ([status] if isinstance(status, int) else status)
        assert is_expected, f"expected the status {status}: {self.describe()}"
        return self

    def stop(self, status=(0, -signal.SIGTERM)):
        """Asks it to end. If it has ended already, that must have been with such a status."""
        __tracebackhide__ = True
        # In this order: LeakSanitizer stops a program that is ending, and hangs if it is woken.
        self._signal_all(signal.SIGCONT)
        self._signal_all(signal.SIGTERM)
        return self.finish(status)

    def kill(self):
        """Ends it as a power cut would. It must still be running."""
        __tracebackhide__ = True
        self._signal_all(signal.SIGKILL)
        return self.finish(-signal.SIGKILL)

    def _signal_all(self, number):
        if self.status is None:
            with contextlib.suppress(ProcessLookupError):
                os.killpg(self.pid, number)

    def _close(self):
        self._files.close()
        if self.popen.stdin:
            self.popen.stdin.close()


def start(*command, **options):
    return Process(*command, **options)


def run(*command, status=0, **options):
    """Runs it to its end, and returns the Process."""
    __tracebackhide__ = True
    return Process(*command, **options).finish(status, RUN_LIMIT)


class Program:
    """The first words of a command, with any options that Process takes."""

    def __init__(self, *command, **options):
        self.command = command
        self.options = options

    @property
    def path(self):
        return Path(self.command[-1])

    def __call__(self, *arguments, **options):
        __tracebackhide__ = True
        return run(*self.command, *arguments, **self._with(options))

    def start(self, *arguments, **options):
        return start(*self.command, *arguments, **self._with(options))

    def under(self, *launcher, **options):
        """The same program, started through another: podbay.under("unshare", "--user")."""
        return type(self)(*launcher, *self.command, **self._with(options))

    def fails(self, status, pattern, *arguments, **options):
        """It exits so, with a matching error."""
        __tracebackhide__ = True
        result = self(*arguments, status=status, **options)
        has(pattern, result.err)
        return result

    def refuses(self, status, pattern, *arguments, **options):
        """It fails so, with no other output."""
        __tracebackhide__ = True
        result = self.fails(status, pattern, *arguments, **options)
        assert result.out == ""
        return result

    def _with(self, options):
        env = {**self.options.get("env", {}), **options.get("env", {})}
        return {**self.options, **options, "env": env}


def sanitizer_settings(reports):
    """Reports go to that folder, so that one is seen even from a process that a script started."""
    return {
        "ASAN_OPTIONS": f"exitcode={SANITIZER_STATUS}:log_path='{reports}/report'",
        "UBSAN_OPTIONS": f"exitcode={SANITIZER_STATUS}",
        "LSAN_OPTIONS": "print_suppressions=0",
    }


def end_all(reports):
    """Stops what the test left, last first. Returns what was wrong with any process."""
    faults = []
    while started:
        process = started.pop()
        try:
            if not process.checked:
                process.stop()
        except AssertionError as fault:
            faults.append(str(fault))
        process._signal_all(signal.SIGKILL)
        process.popen.wait()
        process._close()
    return faults + [text for text in map(read, reports.iterdir()) if text]
