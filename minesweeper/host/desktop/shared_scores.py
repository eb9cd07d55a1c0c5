"""Scoring where several copies of the game may share the records, and any may be killed."""

from __future__ import annotations

import hashlib
from collections.abc import Callable
from typing import TYPE_CHECKING

from filelock import FileLock, Timeout

from minesweeper.host import files, places
from minesweeper.host.desktop import playing_files as playing
from minesweeper.host.desktop.file_store import RESTORED, FileStore, board_of
from minesweeper.host.desktop.recovery import recover
from minesweeper.play import saved_game
from minesweeper.play.scorekeeper import Scorekeeper
from minesweeper.records import ADDED_LEVELS
from minesweeper.report import say
from minesweeper.scene import Page

if TYPE_CHECKING:
    from minesweeper.interfaces import Event, Scene
    from minesweeper.play.run import Reason, Run
    from minesweeper.records.book import RecordBook


class SharedScores(Scorekeeper):
    """One copy at a time has a saved game: it holds a lock that is named after the board.

    This is a view too, so that it can let the game go when the menu opens.
    """

    most_saves = 20
    file: FileStore  # The book's store.

    def __init__(self, book: RecordBook, news: list[Event]) -> None:
        super().__init__(book, news)
        self.before_counting: list[Callable[[Run], None]] = []
        self.before_writing: list[Callable[[], None]] = []
        self._claim: FileLock | None = None

    def saved_run(self, slot: int) -> Run:
        self._take_up(slot)
        return super().saved_run(slot)

    def give_up(self, slot: int) -> None:
        try:
            self._take_up(slot)
        except ValueError as error:
            say(f"the saved game was not given up: {error}")
            return
        try:
            run = super().saved_run(slot)
        except ValueError:  # A newer version's game has no board to put in the history.
            super().give_up(slot)
        else:
            self.count(run)
        self.write()

    def save(self, run: Run, why: Reason) -> None:
        self._claim_board(saved_game.pack(run))  # Once it is stored, other copies can see it.
        super().save(run, why)

    def read_figures(self) -> None:
        """Take in the games that another copy, or a restore, has counted."""
        book = self.book
        try:
            if not (book.unsaved or book.locked):
                for key, item in self.file.figures_now(book.get(ADDED_LEVELS)).items():
                    book.put(key, item)
        except OSError as error:
            say(f"cannot read the records again: {error.strerror or error}")

    def clear(self) -> None:
        self.read_figures()
        self.book.remove(RESTORED)
        super().clear()

    def count(self, run: Run) -> None:
        self.read_figures()
        for listener in self.before_counting:
            listener(run)
        super().count(run)

    def write(self, everything: bool = False) -> bool:
        for listener in self.before_writing if self.book.due or everything else ():
            listener()
        return super().write(everything)

    def update(self, scene: Scene, now: int) -> bool:
        """At the menu, no game is in play."""
        if isinstance(scene.screen, Page) and scene.screen.is_home:
            self.close()
        return False

    def close(self) -> None:
        """Let other copies have the game."""
        if self._claim:
            playing.let_go(self._claim)
            self._claim = None

    def _take_up(self, slot: int) -> None:
        """Have a save as it now stands. Raises ValueError if it is not to be had."""
        is_free = self._claim_board(self.book.get(slot))
        self._catch_up()
        if not self.book.get(slot):
            raise ValueError("another copy of the game has finished it")
        if not is_free:
            raise ValueError("another copy of the game has it open")

    def _claim_board(self, save: bytes) -> bool:
        """False if another copy has it."""
        name = hashlib.sha256(board_of(save)).hexdigest()[:16]
        claim = playing.lock_of(places.playing_folder() / name)
        if self._claim and self._claim.lock_file == claim.lock_file:
            return True
        self.close()
        try:
            places.playing_folder().mkdir(parents=True, exist_ok=True)
            claim.acquire()
            self._claim = claim
        except Timeout:
            return False
        except OSError as error:
            cause = files.cause_of(error, places.playing_folder())
            say(f"cannot keep other copies from this game: {cause}")
        return True

    def _catch_up(self) -> None:
        """With what other copies have done to the saves, unless this one has newer to store."""
        self.write()
        if self.book.unsaved or self.book.locked:
            return
        try:
            saves = self.file.saves_now()
        except OSError as error:
            say(f"cannot read the records again: {error.strerror or error}")
            return
        for key, item in saves.items():
            self.book.put(key, item)
        recover(self)
