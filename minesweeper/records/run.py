"""One attempt at one board: the game, and what is kept about how it is being played."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from minesweeper.game import Game

# Why a run sets no best time. These bits are stored.
HINTED = 1
GIVEN = 2  # The board came from a code or a file.
REPLAYED = 4  # Its save had been played on from before.


class Run:
    """What a saved game holds, and a result is made from."""

    def __init__(self, game: Game, level: int, unranked: int = 0) -> None:
        self.game = game
        self.level = level
        self.unranked = unranked
        self.dealt = not game.laid  # From a seed, so it has a code.
        self.cursor = game.rows // 2 * game.cols + game.cols // 2
        self.ms = 0
        self.clicks = 0
        self.saved = False  # Whether the stored game is this one.
        # Once it is over:
        self.bbbv = self.bbbv_done = 0
        self.new_best = False

    @property
    def rate(self) -> int:
        """3BV a second, in hundredths."""
        return self.bbbv_done * 100_000 // max(1, self.ms)
