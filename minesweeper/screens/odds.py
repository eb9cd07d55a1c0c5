"""A position with every covered cell's chance of a mine laid over it."""

from __future__ import annotations

from micropython import const

from minesweeper.actions import BACK, FLAG, HINT, POINT, RESET, RIGHT
from minesweeper.game.cells import REVEALED
from minesweeper.language import _
from minesweeper.logic import COVERED
from minesweeper.scene import NORMAL, TOO_LITTLE_MEMORY, UNKNOWN_RISK
from minesweeper.screens import RESUME
from minesweeper.screens.board import RunBoard

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Collection, Iterator, Sequence

    from minesweeper.play.run import Run
    from minesweeper.scene import Screen
    from minesweeper.screens.context import Context

# For this long the board has no note, which makes a panel wait for the odds before it paints.
_THINKING_AFTER_MS = const(700)


def _percent(risk: float | None) -> int:
    """A risk in per cent. Only a certainty gives 0 or 100."""
    if risk is None:
        return UNKNOWN_RISK
    return min(99, max(1, int(risk * 100 + 0.5))) if 0 < risk < 1 else int(risk * 100)


class OddsBoard(RunBoard):
    """Shows the odds on its own copy of what the player sees, and makes no move.

    It reads nothing of `run.game` but its size, its count of mines and its open numbers, so the
    mines need not be known. Ready-made `odds` are as `Game.odds` gives them, but may have None
    for a covered cell. In a game under way, the clock runs and the odds count as a hint.
    """

    def __init__(
        self, context: Context, run: Run, odds: Sequence[float | None] | None = None
    ) -> None:
        super().__init__(context, run)
        self._position = self.game.position()
        self.cells, self.risks = bytearray(self._position.cells), b""
        for index, cell in enumerate(self.cells):
            self.cells[index] = REVEALED | cell if cell < COVERED else 0
        self.state, self.face, self.hold_for_hint = "playing", NORMAL, False
        self.mines_left = self.game.mines  # This screen shows no flags.
        self._pointed = False
        self._far_risk = UNKNOWN_RISK  # That of the cells which no number touches.
        keys = _("Tap here: back") if context.traits.touch else _("{1}: back")
        self.keys = keys.format(*context.traits.buttons)
        self._waited_ms = 0
        self._risks = bytearray(len(self.cells))  # These are shown once they are all worked out.
        self._remark = ""  # Why some odds are missing.
        if odds:
            self._take(bytearray(map(_percent, odds)))
        else:
            self.begin(self._thinking, False, lambda: context.navigator.swap(self._apology))
        self.tick(0)

    def handle(self, action: int, payload: int) -> None:
        """Move or go back. A finger's FLAG is ignored, as in flagging mode it may be just a tap."""
        if action == POINT or action <= RIGHT:
            super().handle(action, payload)
            self._caption()
        elif action in (RESET, BACK, HINT) or (action == FLAG and not self._pointed):
            self.context.navigator.back(RESUME)
        self._pointed = action == POINT and self.context.traits.touch

    def tick(self, ms: int) -> None:
        self._waited_ms += ms
        if self._waited_ms > _THINKING_AFTER_MS and not self.note:
            self._caption()
        if self.game.state == "playing":
            self.run.ms += ms
        self.seconds = self.run.ms // 1000

    def _thinking(self) -> Iterator[None]:
        from minesweeper.logic.odds import weighing

        risks = self._risks
        for cell in range(len(risks)):
            risks[cell] = UNKNOWN_RISK

        def tell(cells: Collection[int], risk: float) -> None:
            percent = _percent(risk)
            for cell in cells:
                risks[cell] = percent

        yield from weighing(self._position, tell)
        self._take(risks)
        if self.game.state == "playing" and min(risks) != UNKNOWN_RISK:
            self.run.take_hint()
            self.hint_unseen = True

    def _take(self, risks: bytearray) -> None:
        if (UNKNOWN_RISK, 0) in zip(risks, self.cells):
            self._remark = _("Too hard to count, so only what is proved is shown")
        for cell, risk in enumerate(risks if any(self.cells) else b""):
            steps = self.game.grid.steps(cell) if 0 < risk < 100 else ()
            if steps and not any(self.cells[cell + step] for step in steps):
                self._far_risk = risk
                break
        self.risks = risks
        self._caption()

    def _apology(self) -> Screen:
        from minesweeper.screens.questions import Message

        return Message(self.context, _("Odds"), _(TOO_LITTLE_MEMORY), _("back"))

    def _caption(self) -> None:
        """Put the cursor's risk in the note, padded so that a step changes no other letter."""
        traits = self.context.traits
        risk = self.risks[self.cursor] if self.risks else UNKNOWN_RISK
        words = {0: _("safe"), 100: _("a mine"), UNKNOWN_RISK: _("unknown")}
        text = words.get(risk) or _("{0} risk").format(f"{risk}%")
        if self.cells[self.cursor]:
            text = _("open")
        if not self.risks:
            text = _("Working")
        elif traits.columns >= 30:
            text = _("Here: {0}").format(text)
        else:
            text = text[0].upper() + text[1:]
        self.usual_risk = self._far_risk
        if self.usual_risk != UNKNOWN_RISK:
            others = " " + _("Others: {0}").format(f"{self.usual_risk}%")
            text += " " * (traits.columns - len(text + others)) + others
        self.note = text + (". " + self._remark if self._remark else "")
