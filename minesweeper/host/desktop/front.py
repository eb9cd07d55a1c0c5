"""Chooses between a window and the terminal, and runs a loop in front of either."""

from __future__ import annotations

import os
import signal
import stat
import sys
import time
from argparse import Namespace
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from typing import TYPE_CHECKING, cast

from minesweeper.host import languages
from minesweeper.host.desktop.preferences import Preferences
from minesweeper.host.desktop.spoken import SpokenKeys, SpokenView
from minesweeper.host.desktop.tty import Tty
from minesweeper.host.desktop.unused_settings import tell_of_unused_without_window
from minesweeper.inputs.controls import Controls
from minesweeper.inputs.keys import Keys
from minesweeper.language import N_, _
from minesweeper.report import SetupError, say
from minesweeper.rig.parts import TEXT
from minesweeper.rig.rigs import complete, rig_of, traits_of
from minesweeper.views.terminal import terminal_view

if TYPE_CHECKING:
    from minesweeper.host.desktop.virtual_panel import Picture
    from minesweeper.host.desktop.window import Window
    from minesweeper.host.desktop.window.glass import Glass
    from minesweeper.interfaces import Input, MainView, Settings

_FRAME_SECONDS = 1 / 60
_KEY_HELP = N_("Space: open  F: flag  R: pause  H: hint  Q: quit")


def _reason_for_terminal(arguments: Namespace, settings: Settings, reads_pipe: bool) -> str:
    """Empty if a window is worth a try."""
    if arguments.terminal or arguments.plain or rig_of(settings).shows == TEXT:
        return "an option or the rig asks for the terminal"
    if os.environ.get("SDL_VIDEODRIVER"):
        return ""
    if reads_pipe and sys.stdin:
        mode = os.fstat(sys.stdin.fileno()).st_mode
        if stat.S_ISFIFO(mode) or stat.S_ISREG(mode):
            return "keys are piped in"
    has_desktop = os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")
    return "" if sys.platform in ("win32", "darwin") or has_desktop else "there is no desktop"


class Front:
    """A view and an input on this computer. `reads_pipe` lets piped keys play, and end the game."""

    def __init__(
        self,
        arguments: Namespace,
        settings: Settings,
        reads_pipe: bool,
        key_help: str = _KEY_HELP,
        needs_window: bool = False,
    ) -> None:
        self.controls = Controls()
        self.view: MainView
        self.input: Input
        self.window: Window | None = None
        self.fills_terminal = self.is_preview = False
        self._device: Window | Tty
        self._set_traits(settings, is_piped=False)
        reason = _reason_for_terminal(arguments, settings, reads_pipe)
        failure = "" if reason else self._open_window(arguments, settings)
        if reason or failure:
            if needs_window:
                raise SetupError(f"cannot open a window: {reason or failure}")
            if failure:
                say(f"no window ({failure}), so using the terminal")
            tell_of_unused_without_window(settings["chosen"])
            self._set_traits(settings, is_piped=not sys.stdout.isatty())
            style = "plain" if arguments.plain else settings.get("TERMINAL")
            self._open_terminal(style, reads_pipe, _(key_help))

    def run(
        self,
        step: Callable[[], bool],
        finished: Callable[[], bool] = lambda: False,
        pause: Callable[[], None] = lambda: None,
    ) -> None:
        """Call `step` until the player leaves, sleeping whenever it returns False.

        `pause` is called before Ctrl-Z takes effect.
        """
        shown_at = 0.0
        with stop_requests() as stops:
            while not (stops or self._has_left() or finished()):
                busy = step()
                is_due = not busy or time.monotonic() - shown_at >= _FRAME_SECONDS
                if is_due and self._device.present():
                    shown_at = time.monotonic()
                if isinstance(self._device, Tty) and self._device.must_suspend:
                    pause()
                    while step() and not stops:  # Until the paused game is saved.
                        pass
                    self.view.close()  # Its next update draws everything again.
                    self._device.suspend()
                elif not busy:
                    self._device.nap()

    def close(self) -> None:
        """Close the window, or restore the terminal."""
        self._device.close()

    def _set_traits(self, settings: Settings, is_piped: bool) -> None:
        """The language comes first, as the traits name the keys."""
        languages.choose(settings.get("LANGUAGE"), is_piped)
        on_a_keyboard = {"RIG": settings["RIG"], "INPUT": ("keys",)}
        self.traits = traits_of(complete(on_a_keyboard, settings["assets"]))
        self.traits.points = True
        self.traits.tile_size = settings.get("TILE_SIZE") or 0
        self.traits.touch = traits_of(settings).touch  # So that a preview has its large targets.

    def _has_left(self) -> bool:
        return self._device.closed or (isinstance(self.input, Keys) and self.input.quit)

    def _open_window(self, arguments: Namespace, settings: Settings) -> str:
        """Returns why it failed, if it did."""
        from minesweeper.host.desktop.window import NoWindowError, Window

        preferences = Preferences(cast("Mapping[str, object]", settings))
        picture, view = self._view_for_window(arguments, settings)
        try:
            window = Window(picture, view, self.controls, arguments.zoom, preferences)
        except NoWindowError as error:
            return str(error) or "SDL gave no cause"
        self.window = self._device = self.input = window
        self.view = window.stage
        preferences.bindings.name_in(self.traits)
        return ""

    def _view_for_window(
        self, arguments: Namespace, settings: Settings
    ) -> tuple[Glass | Picture, MainView]:
        """The usual rig stands for none, unless it is asked for by name."""
        if settings["RIG"] != "ili9341" or getattr(arguments, "rig", None):
            from minesweeper.host.desktop.preview import preview

            self.is_preview = True
            return preview(settings, self.traits)
        from minesweeper.host.desktop.window.desktop_view import DesktopView

        view = DesktopView(rig_of(settings).size(settings), settings["assets"], self.traits)
        return view.glass, view

    def _open_terminal(self, style: str | None, reads_pipe: bool, key_help: str) -> None:
        tty = self._device = Tty(reads_pipe)
        obeys_codes = sys.stdout.isatty() and os.environ.get("TERM") != "dumb"
        plain = style == "plain" if style else not obeys_codes
        self.fills_terminal = sys.stdout.isatty() and not plain
        if not tty.interactive:
            self.traits.guard_ms = 0  # A script's next key is never a slip.
        self.traits.narrate = self.traits.arcade = self.traits.touch = False
        if style == "plain" and reads_pipe:
            is_brief = tty.interactive and sys.stdout.isatty()  # Programs read the pictures.
            view = self.view = SpokenView(tty, is_brief)
            self.input = SpokenKeys(tty, self.controls, view)
        else:
            self.view = terminal_view(tty, self.traits, plain, key_help)
            self.input = Keys(tty, self.controls, self.view)


@contextmanager
def stop_requests() -> Iterator[list[int]]:
    """Collects Ctrl-C and its kin, so that a game stops between moves and can be saved."""
    stops: list[int] = []
    names = [name for name in ("SIGINT", "SIGTERM", "SIGHUP") if hasattr(signal, name)]
    numbers = [getattr(signal, name) for name in names]
    before = [signal.signal(number, lambda got, frame: stops.append(got)) for number in numbers]
    try:
        yield stops
    finally:
        for number, handler in zip(numbers, before, strict=True):
            signal.signal(number, handler)
