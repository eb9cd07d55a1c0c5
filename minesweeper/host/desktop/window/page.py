"""The menu's page for the window's own options, and its list of keys."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from minesweeper.host.desktop.bindings import COMMANDS, Bindings
from minesweeper.language import _
from minesweeper.screens.dialog import Dialog

if TYPE_CHECKING:
    from minesweeper.host.desktop.window import Window
    from minesweeper.screens.context import Context


class WindowPage(Dialog):
    """Changes show at once."""

    def __init__(self, context: Context, window: Window) -> None:
        super().__init__(context, _("Window"))
        self._window = window

    def build(self) -> None:
        window = self._window
        frame, preferences, flag_mode = window.frame, window.preferences, window.flag_mode
        self._add_switch(_("Full screen"), frame.is_full, frame.toggle_full_screen)
        self._add_switch(
            _("Pause on losing focus"), preferences.auto_pause, preferences.toggle_auto_pause
        )
        if flag_mode:
            self._add_switch(_("Fit to each board"), frame.follows_boards, frame.toggle_following)
            self._add_switch(_("Flag mode"), flag_mode.is_on, flag_mode.toggle)
        self.add(_("Keys"), "", lambda: self.navigator.open(self._keys))
        if flag_mode:
            self.add("")
            self.add_text(
                _(
                    "In flag mode, a click on a covered cell flags it."
                    " The flag beside the face switches it too."
                )
            )

    def _add_switch(self, label: str, is_on: bool, toggle: Callable[[], None]) -> None:
        self.add_stepper(label, _("on").ljust(3) if is_on else _("off"), lambda by: toggle())

    def _keys(self) -> Dialog:
        return KeysPage(self.context, self._window.preferences.bindings)


class KeysPage(Dialog):
    """What each key does, as the settings have left it."""

    def __init__(self, context: Context, bindings: Bindings) -> None:
        super().__init__(context, _("Keys"))
        self._bindings = bindings
        self.footer = _("{0}: back").format(self.traits.buttons[1])

    def build(self) -> None:
        for command in COMMANDS:
            label, keys = _(command.label), "  ".join(self._bindings.labels(command)) or _("none")
            self.add(label, keys[: self.traits.columns - len(label) - 1])
        self.add(_("Copy the board"), "Ctrl+C")
        self.add(_("Paste a board"), "Ctrl+V")
        self.add("")
        example = 'MINESWEEPER_WINDOW_FLAG_KEY = "G"'
        self.add_text(_("Change them in settings.toml: {0}").format(example))
