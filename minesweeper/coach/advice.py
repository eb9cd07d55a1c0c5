"""What the coach says, page by page, and the cells that it marks."""

from __future__ import annotations

from minesweeper.scene import CLUE, GHOST, KNOWN_SAFE, SAFE, SAFEST, SHARED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from minesweeper.game import Game
    from minesweeper.game.hints import Hint

UNDECIDED = "This position is too big to work out."
POINTER_NAMES = ("Tap", "Hold", "Click", "Right click")  # These buttons' names are verbs.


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
            shortcut = f"{button.lower()} this note" if button in POINTER_NAMES else "pause"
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
