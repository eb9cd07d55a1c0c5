"""Chooses between a window and the terminal, and runs a loop in front of either."""

from __future__ import annotations

import os
import signal
import stat
import sys
from argparse import Namespace
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

from minesweeper.host.tty import Tty
from minesweeper.inputs.keys import Keys
from minesweeper.report import say
from minesweeper.views.terminal import terminal_view

if TYPE_CHECKING:
    from minesweeper.interfaces import Input, Settings


def _wants_window(arguments: Namespace, settings: Settings, reads_pipe: bool) -> bool:
    if arguments.terminal or arguments.plain or settings["RIG"] == "terminal":
        return False
    if os.environ.get("SDL_VIDEODRIVER"):
        return True
    if reads_pipe and sys.stdin:
        mode = os.fstat(sys.stdin.fileno()).st_mode
        if stat.S_ISFIFO(mode) or stat.S_ISREG(mode):
            return False
    has_desktop = os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")
    return sys.platform in ("win32", "darwin") or bool(has_desktop)


class Front:
    """A view and an input on this computer. `reads_pipe` lets piped keys play, and end the game."""

    def __init__(self, arguments: Namespace, settings: Settings, reads_pipe: bool) -> None:
        self.is_typing: Callable[[], bool] = lambda: False
        self.view: Any
        self.input: Input
        self._device: Any = None
        settings.update(buttons=("Space", "F", "R"), mouse=True)
        settings.setdefault("key_help", "Space: open  F: flag  R: pause  H: hint  Q: quit")
        if _wants_window(arguments, settings, reads_pipe):
            self._open_window(settings, arguments.zoom)
        if self._device is None:
            self._open_terminal(settings, arguments.plain, reads_pipe)

    def run(self, step: Callable[[], bool], finished: Callable[[], bool] = lambda: False) -> None:
        """Call `step` until the player leaves, sleeping whenever it returns False."""
        with stop_requests() as stops:
            while not (stops or self._device.closed or finished()):
                busy = step()
                self._device.present()
                if not busy:
                    self._device.nap()

    def close(self) -> None:
        """Close the window, or restore the terminal."""
        self._device.close()

    def _open_window(self, settings: Settings, zoom: int | None) -> None:
        from minesweeper.host.preview import preview
        from minesweeper.host.window import NoWindowError, Window

        picture, self.view = preview(settings)
        try:
            self._device = self.input = Window(picture, self.view, zoom)
        except NoWindowError as error:
            say(f"no window ({error}), so using the terminal")

    def _open_terminal(self, settings: Settings, plain: bool, reads_pipe: bool) -> None:
        tty = self._device = Tty(lambda: self.is_typing(), reads_pipe)
        if plain or not sys.stdout.isatty() or os.environ.get("TERM") == "dumb":
            settings["TERMINAL"] = "plain" if plain else settings.get("TERMINAL") or "plain"
        if not tty.interactive:
            settings["guard_ms"] = 0  # A script's next key is never a slip.
        settings["narrate"] = settings["arcade"] = False
        self.view, self.input = terminal_view(tty, settings), Keys(tty, settings)


@contextmanager
def stop_requests() -> Iterator[list[int]]:
    """Collects Ctrl-C and its kin, so that a game stops between moves and can be saved."""
    stops: list[int] = []
    names = [name for name in ("SIGINT", "SIGTERM", "SIGHUP") if hasattr(signal, name)]
    numbers = [getattr(signal, name) for name in names]
    before = [signal.signal(number, lambda got, _: stops.append(got)) for number in numbers]
    try:
        yield stops
    finally:
        for number, handler in zip(numbers, before, strict=True):
            signal.signal(number, handler)
