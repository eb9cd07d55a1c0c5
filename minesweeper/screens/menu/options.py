"""The options that the player can set on the device."""

from __future__ import annotations

from minesweeper.play.option_table import BACKLIGHT, GRADE, SWITCHES
from minesweeper.screens.dialog import Dialog

TYPE_CHECKING = False
if TYPE_CHECKING:
    from minesweeper.play.option_table import Choice
    from minesweeper.screens.context import Context


class OptionsPage(Dialog):
    """Changes show at once, and are stored on leaving at the latest."""

    def __init__(self, context: Context) -> None:
        super().__init__(context, "Options")
        self._changed = False

    def build(self) -> None:
        options = self.context.options
        for switch in SWITCHES:
            self._add_option(switch, "on " if options.values[switch.key] else "off")
        if options.is_on("NO_GUESS"):
            self._add_option(GRADE, options.values[GRADE.key])
        if self.traits.dim:
            self._add_option(BACKLIGHT, f"{options.backlight}%")

    def back(self) -> None:
        if self._changed:
            self.context.scores.write(everything=True)
        super().back()

    def _add_option(self, row: Choice, shown: object) -> None:
        self.add_stepper(row.label, shown, lambda by: self._step(row, by))

    def _step(self, row: Choice, by: int) -> None:
        options, values = self.context.options, row.values
        options.change(row, values[(values.index(options.values[row.key]) + by) % len(values)])
        if row is BACKLIGHT and self.traits.dim:
            self.traits.dim(options.backlight)
        self._changed = True
