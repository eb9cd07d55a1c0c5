"""This computer's terminal, or the pipes that stand in for one."""

from __future__ import annotations

import errno
import os
import queue
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable

_NAP_SECONDS = 0.05
_END_OF_FILE = 4  # Ctrl-D.
_SUSPEND = 26  # Ctrl-Z.
_WHOLE_JOB = 0  # To os.kill, every process that the shell started with this one.


def _enter_key_mode(on_suspend: Callable[[], None]) -> Callable[[], None]:
    """Have keys arrive one by one, unechoed. Returns what undoes that."""
    if sys.platform == "win32":
        os.system("")  # Has the side effect of switching ANSI codes on.
        return lambda: None
    import termios
    import tty

    descriptor = sys.stdin.fileno()
    before = termios.tcgetattr(descriptor)
    tty.setcbreak(descriptor)
    # Ctrl-Z comes as a key, or the shell could take the terminal before it has been put back.
    modes = termios.tcgetattr(descriptor)
    modes[tty.CC][termios.VSUSP] = os.fpathconf(descriptor, "PC_VDISABLE")
    termios.tcsetattr(descriptor, termios.TCSANOW, modes)
    suspend = signal.signal(signal.SIGTSTP, lambda *_: on_suspend())

    def restore() -> None:
        signal.signal(signal.SIGTSTP, suspend)
        if os.isatty(descriptor):  # Not after a hang-up.
            termios.tcsetattr(descriptor, termios.TCSAFLUSH, before)

    return restore


def _read_keys(interactive: bool) -> bytes:
    if sys.platform == "win32" and interactive:
        import msvcrt

        key = msvcrt.getch()
        if key in (b"\0", b"\xe0"):
            arrows = {b"H": b"\x1b[A", b"P": b"\x1b[B", b"M": b"\x1b[C", b"K": b"\x1b[D"}
            return arrows.get(msvcrt.getch(), b"\0")
        return b"\4" if key == b"\3" else key
    return os.read(sys.stdin.fileno(), 1024) if sys.stdin else b""


def _size() -> tuple[int, int]:
    """Not shutil's, which prefers a LINES variable that no resize changes."""
    columns, rows = os.get_terminal_size() if sys.stdout.isatty() else (0, 0)
    return columns or 80, rows or 24


class Tty:
    """Piped keys are let through one at a time, each when the game has finished with the last."""

    is_console = connected = True

    def __init__(self, end_with_input: bool = True) -> None:
        self.closed = False
        self.interactive = bool(sys.stdin and sys.stdin.isatty())
        self.columns, self.rows = _size()
        self._end_with_input = end_with_input
        self._to_suspend: int | None = None
        self._restore = _enter_key_mode(self._hear_signal) if self.interactive else None
        self._chunks: queue.Queue[bytes] = queue.Queue(4)
        self._keys: deque[int] = deque()
        self._may_read = self.interactive
        threading.Thread(target=self._listen, daemon=True).start()

    def write(self, text: str) -> None:
        """Send text."""
        sys.stdout.write(text)
        sys.stdout.flush()

    def read(self) -> int:
        """The next byte typed, or -1."""
        if self.interactive:
            self._fetch(0)
        if self.must_suspend or not (self._keys and self._may_read):
            return -1
        self._may_read = self.interactive
        key = self._keys.popleft()
        if key == _END_OF_FILE:
            self.closed = True
        if key == _SUSPEND and self.interactive and sys.platform != "win32":
            self._to_suspend = _WHOLE_JOB
        return key

    @property
    def must_suspend(self) -> bool:
        """Whether the player has asked for the shell."""
        return self._to_suspend is not None

    def suspend(self) -> None:
        """Give the shell its terminal, and return after `fg`."""
        if sys.platform == "win32" or self._to_suspend is None:
            return
        self.close()
        os.kill(self._to_suspend, signal.SIGTSTP)
        self._to_suspend = None
        self._restore = _enter_key_mode(self._hear_signal)
        self._keys.clear()  # What was typed after Ctrl-Z was meant for the shell.
        while not self._chunks.empty():
            self.closed |= not self._chunks.get()

    def present(self) -> bool:
        """Follow the terminal's size. Its text is always up to date."""
        self.columns, self.rows = _size()
        return True

    def nap(self) -> None:
        """Sleep a moment, or until there is a key."""
        self._may_read = True
        self._fetch(_NAP_SECONDS)

    def close(self) -> None:
        """Put the terminal back as it was."""
        if self._restore:
            self._restore()

    def _hear_signal(self) -> None:
        self._to_suspend = os.getpid()

    def _fetch(self, seconds: float) -> None:
        if self._keys:
            return
        try:
            chunk = self._chunks.get(timeout=seconds)
        except queue.Empty:
            return
        self._keys.extend(chunk)
        self.closed = self.closed or (not chunk and self._end_with_input)

    def _listen(self) -> None:
        """A thread, because Windows cannot wait for a console or a pipe with a timeout."""
        try:
            while chunk := _read_keys(self.interactive):
                self._chunks.put(chunk)
        except OSError as error:
            if error.errno not in (errno.EIO, errno.EBADF):  # Those mean that it has hung up.
                raise
        finally:
            self._chunks.put(b"")
