"""A board from its first look to its last move."""

from __future__ import annotations

from minesweeper.actions import BACK, CHORD, DOWN, FLAG, HINT, LEFT, POINT, RESET, REVEAL, RIGHT
from minesweeper.game import TooDenseError
from minesweeper.game.cells import FLAGGED, REVEALED
from minesweeper.modules import load
from minesweeper.screens.levels import LEVELS
from minesweeper.screens.screen import COOL, DEAD, NORMAL, PRESSED, Board

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Iterator
    from typing import Any

    from minesweeper.records.run import Run
    from minesweeper.screens.ending import Ending
    from minesweeper.screens.session import Session


class Play(Board):
    """Turns actions into moves, and keeps the time."""

    def __init__(self, session: Session, run: Run, opening: int | None = None) -> None:
        game = run.game
        super().__init__(game.rows, game.cols, game.cells)
        self.session = session
        self.run = run
        self.game = game
        self.name = LEVELS[run.level][0]
        self.cursor = run.cursor if opening is None else opening
        self.seconds = min(999, run.ms // 1000)
        self.warned_of_hints = False
        self._ending: Ending | None = None
        self._timing = False
        self._read_game()
        if opening is not None:
            self._reveal()

    def handle(self, action: int, payload: int) -> None:
        if self.game.over:
            if self._ending:
                self._ending.handle(action)
        elif action == REVEAL or (action == CHORD and self.cells[self.cursor] & REVEALED):
            self._reveal()
        elif action == FLAG:
            self._flag()
        elif action == HINT:
            self.ask_for_hint()
        elif action in (RESET, BACK) and self.state == "playing":
            self.pause()
        elif action in (RESET, BACK):
            self.session.show_menu()
        elif action == POINT:
            self.cursor = min(payload, len(self.cells) - 1)
        elif action <= RIGHT:
            self._move(action)

    def tick(self, ms: int) -> None:
        if self._timing:
            self.run.ms += ms
            self.seconds = min(999, self.run.ms // 1000)
        elif self._ending:
            self._ending.tick(ms)

    def rest(self) -> None:
        if self._ending:
            self._ending.rest()
        elif self.game.over:
            self._ending = load("screens.ending", "Ending")(self)
        else:
            # A resumed game's time runs from when its board can be seen again.
            self._timing = self.state == "playing"

    def mark(self, index: int, mark: int) -> None:
        """Draw attention to a cell until the next move."""
        self.marks[index] = mark
        self.changed.append(index)

    def ask_for_hint(self) -> None:
        """Start on a hint. The cursor stays free meanwhile."""
        self._clear_advice()
        self.job = self.coaching("hinting")

    def coaching(self, task: str) -> Generator[None, None, Any]:
        """Run one of the coach's generators, loading its code a module at a time."""
        try:
            for module in ("game.deduce", "game.hints", "screens.coach"):
                load(module)
                yield
            return (yield from load("screens.coach", task)(self))
        except MemoryError:
            self.note = "Too little memory to work it out"
            return self.note

    def pause(self) -> None:
        """Save the game and hide it."""
        self.put_down()
        self.session.show(load("screens.pause", "Pause")(self.session, self.run))

    def put_down(self) -> None:
        """Finish what is in hand, and keep the game or its result."""
        self._complete_job()
        if self.game.over:
            if not self._ending:
                self.rest()
                self._complete_job()
        elif self.game.state == "playing":
            self.run.cursor = self.cursor
            load("screens.pause", "save")(self.session, self.run)

    def _complete_job(self) -> None:
        if self.job and self.blocking:
            for _ in self.job:
                pass
        self.job, self.blocking = None, False

    def _move(self, action: int) -> None:
        across = action in (LEFT, RIGHT)
        length, stride = (self.cols, 1) if across else (self.rows, self.cols)
        place = self.cursor // stride % length
        target = place + (1 if action in (RIGHT, DOWN) else -1)
        if self.session.option("WRAP") or 0 <= target < length:
            self.cursor += (target % length - place) * stride

    def _flag(self) -> None:
        cell = self.cells[self.cursor]
        self._clear_advice()
        if cell & REVEALED:
            return
        if self.session.settings["cap_flags"] and self.mines_left <= 0 and not cell & FLAGGED:
            self.note = "No flags left"
            return
        self.changed.extend(self.game.flag(self.cursor // self.cols, self.cursor % self.cols))
        self.run.clicks += 1
        self.session.events.append("flag")
        self._read_game()

    def _reveal(self) -> None:
        cell = self.cells[self.cursor]
        self._clear_advice()
        if not cell & FLAGGED:
            self.run.clicks += 1
            # A flood is drawn as it goes, but a deal has nothing to show until it is done.
            self.face, self.slice_ms = (NORMAL, 4) if self.game.laid else (PRESSED, 8)
            move = self.game.chording if cell & REVEALED else self.game.revealing
            self.job, self.blocking = self._making(move(self.cursor)), True

    def _making(self, move: Iterator[None]) -> Iterator[None]:
        game, shown = self.game, 0
        try:
            for _ in move:
                if len(game.changed) > shown:
                    self.changed.extend(game.changed[shown:])
                    shown, self.slice_ms = len(game.changed), 4
                yield
        except TooDenseError:
            from minesweeper.screens.too_dense import TooDense

            self.session.show(TooDense(self.session, self.run, self.cursor))
            return
        self.changed.extend(game.changed[shown:])
        self._read_game()
        self._timing = self.state == "playing"
        if game.changed:
            self.session.events.append(self.state if game.over else "reveal")

    def _clear_advice(self) -> None:
        self.job, self.note = None, ""
        if self.marks:
            self.changed.extend(self.marks)
            self.marks = {}

    def _read_game(self) -> None:
        game = self.game
        safe = len(self.cells) - game.mines
        self.state = game.state
        self.mines_left = game.mines_left
        self.progress = (safe - game.safe_left) * 64 // safe
        self.face = COOL if self.state == "won" else DEAD if self.state == "lost" else NORMAL
        self.hold_for_hint = self.state == "playing"
