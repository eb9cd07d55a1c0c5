"""Explains what stopped the game. Only loaded once something has."""

from __future__ import annotations

import sys
import time

from micropython import const

from minesweeper.report import SetupError, printable, say, wrap

TYPE_CHECKING = False
if TYPE_CHECKING:
    from minesweeper.interfaces import MainView, Option

LEAST_KB = 155  # For the default rig, deployed. docs/performance.md has the method.
_LOADED_KB = const(8)  # What main.py and memory/ had taken by the time the heap was measured.
_READING_SECONDS = const(3)


class Notice:
    """A scene that is one message."""

    events = ()

    def __init__(self, title: str, text: str, columns: int) -> None:
        from minesweeper.scene import Page  # The console has been told, even if this is broken.

        self.screen = Page(title)
        self.screen.rows = [(line, "") for line in wrap(printable(text), columns)]

    def option(self, name: Option) -> bool:
        """The records may be what failed, so every option is off."""
        return False


def _explained(error: Exception, root: str) -> Exception:
    """The error, or one that names the file which caused it."""
    if not isinstance(error, (ImportError, ValueError)):
        return error
    from minesweeper.hardware.faults import bad_file

    cause = bad_file(error, root, ["adafruit_imageload"])
    return SetupError(cause) if cause else error


def _describe(error: BaseException, heap: int) -> tuple[str, str]:
    """A title, and the cause with its cure."""
    if isinstance(error, SetupError):
        return "Check the set-up", str(error)
    if heap and isinstance(error, MemoryError):
        import supervisor

        # After a reload, the firmware can leave 30 kB of the heap uncounted.
        is_exact = supervisor.runtime.run_reason == supervisor.RunReason.STARTUP
        text = f"The game needs {LEAST_KB} kB of heap, more with touch, extras or as source."
        text += " This board has " + ("" if is_exact else "at least ")
        text += f"{heap // 1000 + _LOADED_KB} kB."
        if sys.implementation.version[:2] == (9, 0):  # It leaves a Pico W only 126 kB.
            text += " Update CircuitPython: after 9.0, a Pico W has enough."
        return "Too little memory", text
    from minesweeper.hardware.faults import places_of

    nearest, numbered = places_of(error)
    text = f"{type(error).__name__}: {error}."
    if nearest:
        text += f" At {nearest}" + ("." if numbered in ("", nearest) else f", from {numbered}.")
    return "The game stopped", text + " Switch off and on to play."


def _print_traceback(error: Exception) -> None:
    from minesweeper.hardware.faults import traceback_lines

    lines = traceback_lines(error)
    frames = [line for line in lines if line.startswith("  ")]
    if frames and "(compiled)" in frames[-1]:
        lines.append("For a compiled module's line numbers, copy its .py beside its .mpy.")
    for line in lines:
        print(line, file=sys.stderr)


def show(error: BaseException, view: MainView | None, heap: int = 0) -> Notice | None:
    """Put the message on the display, if there is one that works."""
    if view is None or view.is_console:
        return None
    notice = Notice(*_describe(error, heap), columns=view.columns)
    view.update(notice, 0)
    return notice


def halt(error: Exception, root: str, heap: int, view: MainView | None) -> None:
    """Explain, and keep the message up until the board is reset or a file is saved."""
    error = _explained(error, root)
    if heap and isinstance(error, MemoryError):
        say("low memory")
    elif not isinstance(error, SetupError):
        _print_traceback(error)
    say(_describe(error, heap)[1])
    notice = show(error, view, heap)
    now = 0
    while notice and view:
        page = notice.screen
        if len(page.rows) > view.lines:  # Nobody may be able to press anything, so turn by itself.
            page.selected = now // (_READING_SECONDS * 1000) * view.lines % len(page.rows)
        time.sleep(0.05)
        now += 50
        view.update(notice, now)
