"""Puts a hint into words: first what to do, and then why."""

from __future__ import annotations

from micropython import const

from minesweeper.game.cells import FLAGGED
from minesweeper.scene import CLUE, GHOST, KNOWN_SAFE, SAFE, SAFEST, SHARED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from minesweeper.game import Game
    from minesweeper.game.hints import Hint

UNDECIDED = "This position is too big to work out."
_LONGEST = const(115)  # Characters in a note.
_PLACE = const(25)  # Of those, for such as "(2/3, press H for more)".
_POINTER_NAMES = ("Tap", "Hold", "Click", "Right click")  # These buttons' names are verbs.


class Advice:
    """A line of `text`, and the cells that it speaks of, by index. A `hint` gives its proof's.

    Its `steps` are the pages that follow it, each an Advice with its own line and cells.
    """

    def __init__(self, text: str, game: Game, hint: Hint | None = None) -> None:
        def indices(cells: list[tuple[int, int]]) -> list[int]:
            return [row * game.cols + col for row, col in cells]

        self.text = text
        self.steps: list[Advice] = []
        self.cell: int | None = None  # For the cursor.
        self.safe = indices([hint.cell] if hint and hint.kind == "safe" else [])
        self.safest: list[int] = []
        self.clues = indices(hint.clues if hint else [])
        self.shared = indices(hint.shared if hint else [])
        self.mines = indices(hint.mines if hint else [])
        self.safes = indices(hint.safes if hint else [])
        self.uses_count = hint is not None and hint.uses_count

    def marks(self) -> dict[int, int]:
        """The mark of each cell that it speaks of."""
        marks = {}
        for mark, cells in (
            (CLUE, self.clues),
            (GHOST, self.mines),
            (KNOWN_SAFE, self.safes),
            (SAFE, self.safe),
            (SHARED, self.shared),
            (SAFEST, self.safest),
        ):
            for cell in cells:
                marks[cell] = mark
        return marks

    def lines(
        self, shortcut: str, button: str, over: bool
    ) -> list[tuple[str, dict[int, int], bool]]:
        """Each page's note, marks and `uses_count`: plain values, which keep no code loaded.

        A note ends with its place, and the way to the next: the rig's `shortcut` for a hint, its
        REVEAL `button` on the note, or the pause page. Once a game is `over`, pages turn unasked.
        """
        if over:
            shortcut = "wait"
        elif not shortcut:
            shortcut = f"{button.lower()} this note" if button in _POINTER_NAMES else "pause"
        lines = []
        for place, step in enumerate([self] + self.steps):
            text = step.text
            if self.steps:
                ending = f", {shortcut} for {'more' if place or 'touches' in text else 'why'}"
                text += f" ({place + 1}/{len(self.steps) + 1}{ending * (place < len(self.steps))})"
            lines.append((text, step.marks(), step.uses_count))
        return lines


def percent(risk: float) -> str:
    """A risk is never shown as certain."""
    return f"{min(99, max(1, int(risk * 100 + 0.5)))}%"


def on_hint(game: Game, hint: Hint, told: Sequence[int], buttons: Sequence[str] = ()) -> Advice:
    """What to press, and why; or if the player was `told` that, that there is no more to tell.

    Without the rig's `buttons`, it only says what the cell is.
    """
    cell = game.grid.index(*hint.cell)
    flagged = game.cells[cell] & FLAGGED > 0
    advice = Advice("", game)
    if hint.kind == "guess":
        advice.safest.append(cell)
        advice.text = _on_guess(hint, cell in told, flagged, buttons)
    elif not game.laid:
        advice.safe.append(cell)
        advice.text = _on_safe(flagged, buttons) + " The first cell that you open is never a mine."
    elif hint.kind != "mine" and cell in told:
        advice.safe.append(cell)
        advice.text = _on_safe(flagged, buttons) + " No other cell is proved safe yet."
    else:
        from minesweeper.coach.proof import Proof

        proof, is_mine = Proof(game, hint), hint.kind == "mine"
        last = proof.leans(_press(buttons[0], "a mine")) if buttons else None
        if is_mine:
            opening = _on_mine(game, cell in told, flagged, buttons)
        else:
            opening = _on_safe(flagged, buttons)
        advice = proof.advice(opening, _LONGEST - _PLACE * bool(last))
        if last:
            advice.steps.append(last)
        elif buttons and advice.steps and not (is_mine and flagged):
            last = advice.steps[-1]
            if len(last.text) < _LONGEST - _PLACE and not last.text.endswith(" are mines."):
                last.text += f" {_press(buttons[is_mine or flagged], 'it')}"
                last.text += " to unflag it." if flagged else "."
    advice.cell = cell
    return advice


def reason(game: Game, hint: Hint) -> str:
    """What the hint's cell is, and why, as far as one line can say."""
    return on_hint(game, hint, ()).text


def _press(button: str, target: str) -> str:
    return f"{button} {target}" if button in _POINTER_NAMES else f"Press {button} on {target}"


def _on_safe(flagged: bool, buttons: Sequence[str]) -> str:
    if not buttons:
        return "The ticked cell is safe."
    if flagged:
        return _press(buttons[1], "the tick") + " to unflag it: your flag was wrong."
    return _press(buttons[0], "the tick") + ": it is safe."


def _on_mine(game: Game, told: bool, flagged: bool, buttons: Sequence[str]) -> str:
    if game.over:
        return "That cell was a sure mine."
    if flagged:
        return "That flag is right."
    if not buttons:
        return "The marked cell is a mine."
    ending = "." if buttons[1] == "FLAG" else " to flag it."
    if told:
        return "That is a mine! " + _press(buttons[1], "it") + ending
    return _press(buttons[1], "the marked mine") + ending


def _on_guess(hint: Hint, told: bool, flagged: bool, buttons: Sequence[str]) -> str:
    opening = "Try the striped cell"
    if buttons:
        opening = _press(buttons[flagged], "the striped cell") + " to unflag it" * flagged
    if told:
        return opening + ". Nothing is proved safe, and no better guess is known."
    if hint.risk is None:
        return f"{opening}, as a guess. {UNDECIDED}"
    risk = percent(hint.risk)
    return f"{opening}. No cell is surely safe. This one has the least risk of a mine: {risk}."
