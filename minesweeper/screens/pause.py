"""Putting a game down and picking it up."""

from __future__ import annotations

from minesweeper.actions import RESET
from minesweeper.records import saved_game
from minesweeper.records.book import RESUMED, SAVED_GAME
from minesweeper.records.run import REPLAYED
from minesweeper.screens.dialog import Dialog
from minesweeper.screens.levels import LEVELS
from minesweeper.screens.play import Play
from minesweeper.screens.screen import NORMAL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from minesweeper.records.run import Run
    from minesweeper.screens.session import Session


def save(session: Session, run: Run) -> None:
    """Store a game under way, now."""
    session.book.put(SAVED_GAME, saved_game.pack(run), True)
    session.book.put(RESUMED, b"", True)
    run.saved = True
    session.write_records()


def resume(session: Session, run: Run) -> None:
    """Play on, first noting in storage that the save is no longer all that the player knows.

    Otherwise one could hit a mine, pull the plug, and continue towards a record.
    """
    if not run.unranked:
        session.book.put(RESUMED, b"\1", True)
    session.play(run)


def continue_saved(session: Session) -> None:
    """Play on from the stored game."""
    try:
        run = saved_game.unpack(session.book.get(SAVED_GAME))
        if run.level >= len(LEVELS):
            raise ValueError("its level is from a newer version")
    except ValueError as error:
        from minesweeper.screens.message import Message

        session.show(Message(session, "Continue", f"The saved game cannot be opened: {error}."))
        return
    replayed = session.book.get(RESUMED)
    if replayed:
        run.unranked |= REPLAYED
    resume(session, run)
    if replayed and isinstance(session.screen, Play):
        session.screen.note = "From the last pause: no best time"


class Pause(Dialog):
    """Hides the board. The game is already saved."""

    def __init__(self, session: Session, run: Run) -> None:
        self._run = run
        super().__init__(session, "Paused")
        self.face = NORMAL
        self.caption = LEVELS[run.level][0]
        self.footer = f"{session.buttons[1]}: resume   {session.buttons[2]}: restart"

    def build(self) -> None:
        self.add("Resume", "", self.back)
        self.add("Hint", "" if self._run.unranked else "no best time", self._hint)
        self.add("Restart", "", self._restart)
        self.add("Menu", "", self.session.show_menu)
        self.add("")
        self.add("Time", f"{self._run.ms // 1000} s")
        self.add("Mines left", str(self._run.game.mines_left))

    def back(self) -> None:
        resume(self.session, self._run)

    def handle(self, action: int, payload: int) -> None:
        if action == RESET:
            self._restart()
        else:
            super().handle(action, payload)

    def _hint(self) -> None:
        self.back()
        play = self.session.screen
        if isinstance(play, Play):
            play.warned_of_hints = True
            play.ask_for_hint()

    def _restart(self) -> None:
        from minesweeper.screens.ending import count_run, restart

        count_run(self.session, self._run)
        restart(self.session, self._run)
