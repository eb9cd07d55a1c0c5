"""The options that the player can set on the device."""

from __future__ import annotations

from micropython import const

from minesweeper.actions import POINT, REVEAL
from minesweeper.language import _
from minesweeper.play.option_table import BACKLIGHT, GRADE, MUTE, SWITCHES, ZOOM
from minesweeper.report import wrap
from minesweeper.scene import NOTE
from minesweeper.screens.dialog import Dialog

TYPE_CHECKING = False
if TYPE_CHECKING:
    from minesweeper.play.option_table import Choice
    from minesweeper.screens.context import Context

_READING_MS = const(1500)


class OptionsPage(Dialog):
    """Each screenful ends with what the selected option does.

    Changes show at once, and are stored on leaving at the latest.
    """

    def __init__(self, context: Context) -> None:
        super().__init__(context, _("Options"))
        self._changed = self._pointed = False
        self._options: dict[int, Choice] = {}  # By row.
        self._lines = min(2 if self.traits.columns >= 25 else 3, self.traits.lines // 2)
        self._shown_ms = 0
        if self.traits.touch:
            self.footer = _("Tap: explain   Tap again: change")

    def build(self) -> None:
        options, traits = self.context.options, self.traits
        listed: list[Choice] = [row for row in SWITCHES if row is not ZOOM]
        if not traits.sounds:
            listed.remove(MUTE)
        if options.is_on("NO_GUESS"):
            listed.append(GRADE)
        if traits.dim:
            listed.append(BACKLIGHT)
        self._options = {}
        for option in listed:
            self._options[len(self.rows)] = option
            self._add_option(option)
            if option is listed[-1] or (len(self.rows) + self._lines) % traits.lines == 0:
                for _line in range(self._lines):
                    self.add_note("")

    def rebuild(self) -> None:
        super().rebuild()
        self._explain()

    def handle(self, action: int, payload: int) -> None:
        """A finger cannot hover, so its first tap on an option's name only selects it."""
        before = self.selected
        if not (action == REVEAL and self._pointed):
            super().handle(action, payload)
        moved = self.selected != before
        self._pointed = self.traits.touch and action == POINT and (moved or self._pointed)
        if moved:
            self._shown_ms = 0
            self._explain()

    def tick(self, ms: int) -> None:
        before, self._shown_ms = self._shown_ms, self._shown_ms + ms
        if before // _READING_MS != self._shown_ms // _READING_MS:
            self._explain()

    def back(self) -> None:
        if self._changed:
            self.context.scores.write(everything=True)
        super().back()

    def _explain(self) -> None:
        """Fill in the note's rows. Where they are too few, its lines take turns."""
        if not self._lines:
            return
        lines = wrap(_(self._options[self.selected].description), self.traits.columns)
        turns = (len(lines) - 1) // self._lines + 1
        lines = lines[self._shown_ms // _READING_MS % turns * self._lines :] + [""] * self._lines
        start = self.selected
        while self.kinds[start] != NOTE:
            start += 1
        rows = list(self.rows)
        rows[start : start + self._lines] = [(line, "") for line in lines[: self._lines]]
        if rows != self.rows:
            self.rows = rows

    def _add_option(self, row: Choice) -> None:
        value = self.context.options.values[row.key]
        if row is BACKLIGHT:
            shown = f"{value}%"
        elif row is GRADE:
            # Standard is a level.
            shown = {"gentle": _("gentle"), "tricky": _("tricky")}.get(str(value), _("normal"))
        else:
            # Translators: Pad this to the length of "off".
            shown = _("on ") if value else _("off")
        self.add_stepper(_(row.label), shown, lambda by: self._step(row, by))
        if not self._lines:  # The one line scrolls, so it can be of any length.
            self.rows[-1] = (_(row.label), f"< {shown} > " + _(row.description))

    def _step(self, row: Choice, by: int) -> None:
        options, values = self.context.options, row.values
        options.change(row, values[(values.index(options.values[row.key]) + by) % len(values)])
        if row is BACKLIGHT and self.traits.dim:
            self.traits.dim(options.backlight)
        self._changed = True
