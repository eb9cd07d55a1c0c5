"""High scores and the history, under the window's mouse."""

from itertools import product

import pygame
import pytest
from posted import choose, click, in_window, key, sees, wheel
from replay_files import NEW_YEAR, keep_as_released, store_pruned_games

from minesweeper.game import Game
from minesweeper.game.cells import MINE, REVEALED
from minesweeper.host import places
from minesweeper.host.desktop.file_store import FileStore
from minesweeper.records.book import RecordBook, stats_key

pytestmark = pytest.mark.usefixtures("a_fresh_user")


def test_a_click_opens_a_review_and_the_wheel_goes_to_the_end(monkeypatch):
    store_pruned_games(30)
    keep_as_released(31, level=8, ended=NEW_YEAR + 1)

    def script():
        yield choose("High scores")
        yield choose("Standard")
        assert sees("Step through")
        yield click((120, 152), 3)
        yield wheel(down=30)
        assert sees("Show older games") and sees("Clear records")

    in_window(monkeypatch, script())


def test_a_window_that_is_open_learns_of_another_copys_wins(monkeypatch, capsys):
    def win_elsewhere(ms):
        book = RecordBook(FileStore(places.records_file()))
        (stats := book.stats(0, 1)).count(won=True)
        stats.offer(ms, 100)
        book.put(stats_key(0, 1), stats.pack())
        book.write()

    def script():
        win_elsewhere(900_000)
        yield choose("High scores")
        assert sees("1 of 1") and sees("900.")
        yield key(pygame.K_ESCAPE)
        yield key(pygame.K_UP) * 5 + key(pygame.K_RETURN)
        yield click((120, 144), 1)
        win_elsewhere(2)
        game = Game(9, 9, 10, seed=7, no_guess=True)
        game.reveal(4, 4)
        for row, col in product(range(9), repeat=2):
            if not game.cell(row, col) & (MINE | REVEALED):
                game.reveal(row, col)
                yield click((24 + 24 * col, 48 + 24 * row), 1)

    monkeypatch.setenv("MINESWEEPER_SEED", "7")
    in_window(monkeypatch, script())
    assert capsys.readouterr().out.splitlines()[1:] == ["minesweeper: won", "minesweeper: saved"]
    stats = RecordBook(FileStore(places.records_file())).stats(0, 1)
    assert (stats.won, stats.played, stats.best_ms) == (3, 3, 2)
