"""The history's slow work: weighing each game's moves."""

from __future__ import annotations

import threading
import time
from collections import deque
from collections.abc import Callable, Iterator
from pathlib import Path

from minesweeper.host import files, places
from minesweeper.host.games import kept_games
from minesweeper.host.history import store
from minesweeper.host.history.reading import History, read_history
from minesweeper.report import SetupError
from minesweeper.review import BLUNDER, NEEDLESS, Review

_CLOSING_SECONDS = 1  # Of work. What is left then waits for the next time.
_TURN_SECONDS = 0.001


class Upkeep:
    """Works in a thread of its own, and weighs nothing while a game's clock runs."""

    def __init__(self) -> None:
        self.remarks: deque[str] = deque()  # For the main thread to say.
        self._is_free = threading.Event()
        self._is_wanted = threading.Event()
        self._is_closing = False
        self._unweighable: set[Path] = set()
        self._turn_began = 0.0
        self._thread = threading.Thread(target=self._work, daemon=True)
        self._thread.start()

    def wake(self) -> None:
        """There may be more to do."""
        self._is_wanted.set()

    def hold(self, is_held: bool) -> None:
        """Stop weighing for now, or go on."""
        if is_held:
            self._is_free.clear()
        elif not self._is_free.is_set():
            self._is_free.set()

    def close(self, has_news: bool) -> None:
        """If games were finished, weigh the newest before leaving."""
        self._is_closing = True
        self._is_free.set()
        self.wake()
        self._thread.join()
        if has_news:
            deadline = time.thread_time() + _CLOSING_SECONDS
            self.tend(lambda: time.thread_time() < deadline, 1)

    def tend(self, may_go_on: Callable[[], bool], newest: int | None = None) -> None:
        """Weigh so many of the `newest` games, or all."""
        try:
            history = read_history()
            self.remarks += history.remarks
            if not history.unstored:
                numbers = sorted(history.replays, reverse=True)[:newest]
                due = [number for number in numbers if history.rows[number].needless is None]
                for _ in self._weighing(history, due):
                    if not may_go_on():
                        break
                if due:
                    with store.opened(self.remarks.append) as rows:
                        rows.back_up()
        except SetupError as error:
            self.remarks.append(str(error))
        except OSError as error:
            cause = files.cause_of(error, places.history_file().parent)
            self.remarks.append(f"cannot bring the history up to date: {cause}")

    def _work(self) -> None:
        while self._is_wanted.wait():
            self._is_wanted.clear()
            if self._is_closing:
                return
            self.tend(self._give_way)

    def _give_way(self) -> bool:
        """Unless it sleeps, Python would keep the main thread waiting for 5 ms at a time."""
        if time.monotonic() - self._turn_began > _TURN_SECONDS:
            time.sleep(_TURN_SECONDS / 10)
            self._is_free.wait()
            self._turn_began = time.monotonic()
        return not self._is_closing

    def _weighing(self, history: History, numbers: list[int]) -> Iterator[None]:
        for number in numbers:
            row, path = history.rows[number], history.replays[number]
            if path in self._unweighable:
                continue
            yield
            try:
                review = Review(kept_games.unpack(kept_games.read(path)))
            except FileNotFoundError:
                continue  # The player has just renamed or deleted it.
            except ValueError as error:
                self._unweighable.add(path)
                self.remarks.append(f"{path} cannot be reviewed: {error}")
                continue
            while not review.is_done():
                yield from review.working()
            found = review.findings.count
            row = row._replace(needless=found(NEEDLESS), blunders=found(BLUNDER))
            with store.opened(self.remarks.append) as rows:
                rows.note_weighing(row)
