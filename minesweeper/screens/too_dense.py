"""Owns up that no board without guesses was found."""

from __future__ import annotations

from minesweeper.screens.dialog import Dialog

TYPE_CHECKING = False
if TYPE_CHECKING:
    from minesweeper.records.run import Run
    from minesweeper.screens.session import Session


class TooDense(Dialog):
    """Offers a plain board with the same opening."""

    def __init__(self, session: Session, run: Run, opening: int) -> None:
        self._run = run
        self._opening = opening
        super().__init__(session, "Too dense")
        while len(session.queue):  # Presses meant for the board must not answer the question.
            session.queue.take()

    def build(self) -> None:
        self.add_text("No board without guesses was found for so many mines.")
        self.add("")
        self.add("Play a plain board", "", self._play_plain)
        self.add("Menu", "", self.back)

    def onward(self) -> None:
        self.selected = len(self.rows) - 2

    def _play_plain(self) -> None:
        self._run.game.no_guess = False
        self._run.clicks -= 1
        self.session.play(self._run, self._opening)
