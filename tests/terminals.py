"""The real program in a pseudo-terminal, with pyte as the screen."""

import os
import select
import struct
import subprocess
import sys
import time

import pyte
from helpers import CLEW
from systems import require_linux

if sys.platform == "linux":
    import fcntl
    import termios


class Terminal:
    def __init__(self, *arguments, columns=80, lines=24, **environment):
        # macOS revokes a terminal when its program exits, and `end` examines it after that.
        require_linux("a pseudo-terminal that outlasts its program")
        self.master, self.slave = os.openpty()
        self.screen = pyte.Screen(columns, lines)
        self.stream = pyte.ByteStream(self.screen)
        self.output = b""
        self.resize(columns, lines)
        self.modes = termios.tcgetattr(self.slave)
        inherited = {
            k: v for k, v in os.environ.items() if k not in ("NO_COLOR", "LINES", "COLUMNS")
        }
        self.process = subprocess.Popen(
            [*CLEW, *map(str, arguments)],
            stdin=self.slave,
            stdout=self.slave,
            stderr=self.slave,
            env=inherited | {"TERM": "linux", "LC_ALL": "C.UTF-8"} | environment,
            start_new_session=True,
            preexec_fn=lambda: fcntl.ioctl(0, termios.TIOCSCTTY, 0),
        )

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()
        os.close(self.master)
        os.close(self.slave)

    @property
    def text(self):
        return "\n".join(self.screen.display)

    def resize(self, columns, lines):
        self.screen.resize(lines, columns)
        fcntl.ioctl(self.slave, termios.TIOCSWINSZ, struct.pack("HHHH", lines, columns, 0, 0))

    def type(self, keys):
        os.write(self.master, keys.encode())

    def place_of(self, letter):
        """The tile that shows `letter`, above the status line."""
        found = [
            (row.index(letter) // 2, y)
            for y, row in enumerate(self.screen.display[:-1])
            if letter in row
        ]
        return found[0] if found else None

    def until(self, condition):
        """Wait for a text to show, or for a function to return true."""
        is_met = (lambda: condition in self.text) if isinstance(condition, str) else condition
        deadline = time.monotonic() + 30
        self._read()
        while not is_met():
            assert time.monotonic() < deadline, self.text
            self._read()

    def end(self):
        """Wait for the exit, check that the terminal is as it was, and return the exit code."""
        self.until(lambda: self.process.poll() is not None)
        self._read()
        assert termios.tcgetattr(self.slave) == self.modes
        assert not self.screen.cursor.hidden
        assert b"Traceback" not in self.output
        return self.process.returncode

    def _read(self):
        while select.select([self.master], [], [], 0.004)[0]:
            data = os.read(self.master, 65536)
            self.output += data
            self.stream.feed(data)
