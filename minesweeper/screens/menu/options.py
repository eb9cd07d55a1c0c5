"""The switches that the player can set on the device."""

from __future__ import annotations

from minesweeper.records.book import BACKLIGHT
from minesweeper.screens.dialog import Dialog

TYPE_CHECKING = False
if TYPE_CHECKING:
    from minesweeper.interfaces import Option
    from minesweeper.screens.context import Context

_GRADES = ("gentle", "standard", "tricky")
_SWITCHES: tuple[tuple[str, Option], ...] = (
    ("No guessing", "NO_GUESS"),
    ("Cursor wrap", "WRAP"),
    ("Colour-blind", "COLOR_BLIND"),
    ("Dark theme", "DARK"),
    ("Mute", "MUTE"),
    ("Flag chords", "FLAG_CHORD"),
    ("Jump", "JUMP"),
    ("Question marks", "QUESTION_MARKS"),
)
_BACKLIGHT = (5, 15, 35, 65, 100)  # Per cent, in steps that look even.


class OptionsPage(Dialog):
    """Changes show at once, and are stored on leaving at the latest."""

    def __init__(self, context: Context) -> None:
        self._changed = False
        super().__init__(context, "Options")

    def build(self) -> None:
        for label, name in _SWITCHES:
            self._add_switch(label, name)
        if self.context.options.is_on("NO_GUESS"):
            self.add_stepper("Logic", self.context.options.logic, self._step_logic)
        if self.traits.dim:
            self.add_stepper("Backlight", f"{self.context.options.backlight()}%", self._step_light)

    def back(self) -> None:
        if self._changed:
            self.context.scores.write(everything=True)
        super().back()

    def _step_logic(self, by: int) -> None:
        options = self.context.options
        options.choose_logic(_GRADES[(_GRADES.index(options.logic) + by) % len(_GRADES)])
        self._changed = True

    def _step_light(self, by: int) -> None:
        options = self.context.options
        place = sum(level < options.backlight() for level in _BACKLIGHT) + by
        options.remember(BACKLIGHT, _BACKLIGHT[place % len(_BACKLIGHT)])
        if self.traits.dim:
            self.traits.dim(options.backlight())
        self._changed = True

    def _add_switch(self, label: str, name: Option) -> None:
        def toggle(_: int) -> None:
            self.context.options.toggle(name)
            self._changed = True

        self.add_stepper(label, "on " if self.context.options.is_on(name) else "off", toggle)
