"""A game that was left and the game in play each count once, wherever a kill comes."""

import os
import shutil
from concurrent.futures import ThreadPoolExecutor, wait

import pygame
import pytest
from command import run
from posted import in_window
from test_daily_play import F2, TAKE_BACK, cell, to_the_end

from minesweeper.host import places
from minesweeper.host.desktop import autosave
from minesweeper.host.desktop.file_store import FileStore
from minesweeper.host.desktop.recovery import recover
from minesweeper.host.history.reading import read_history
from minesweeper.play.options import Options
from minesweeper.play.scorekeeper import Scorekeeper
from minesweeper.records.book import RecordBook


class WaitedFor(ThreadPoolExecutor):
    """So that the folder is up to date, and holds still while it is copied."""

    def submit(self, *work):
        future = super().submit(*work)
        wait([future])
        return future


def after_each_kill(monkeypatch, tmp_path, opening, ending):
    """What the next start finds, had the program died before each change that `ending` makes.

    That is the saved games, and then the games played, the wins and the streak.
    """
    folder, remains = places.records_file().parent, []

    def copying(change):
        def changed(path, *more, **options):
            if str(path).startswith(str(folder)) and "history" not in os.path.basename(path):
                remains.append(tmp_path / f"kill {len(remains)}")
                os.spawnlp(os.P_WAIT, "cp", "cp", "-a", folder, remains[-1])
            return change(path, *more, **options)

        return changed

    def script():
        yield opening
        yield []
        for name in ("replace", "unlink"):
            watching.setattr(os, name, copying(getattr(os, name)))
        yield ending

    with monkeypatch.context() as watching:
        watching.setattr(autosave, "ThreadPoolExecutor", WaitedFor)
        in_window(monkeypatch, script(), "--board", "beginner")
    for each in remains:
        shutil.rmtree(folder)
        shutil.copytree(each, folder)
        recover(Scorekeeper(RecordBook(FileStore(places.records_file())), []))
        book = RecordBook(FileStore(places.records_file()))
        stats, rows = book.stats(0, 1), read_history().rows.values()
        assert (len(rows), sum(row.won for row in rows)) == (stats.played, stats.won), each.name
        yield len(book.saves()), stats.played, stats.won, stats.streak


@pytest.fixture(autouse=True)
def seed_7_for_every_game(a_fresh_user, monkeypatch):
    monkeypatch.setattr(Options, "_seed", property(lambda _: 7, lambda *_: None), raising=False)


@pytest.mark.parametrize(
    "opening",
    [cell(0, 0) + F2 + cell(4, 4), cell(4, 4) + F2 + cell(0, 0) + TAKE_BACK],
    ids=["the new game", "the game taken back"],
)
def test_a_win_that_counts_the_game_that_was_left(monkeypatch, tmp_path, opening):
    found = list(after_each_kill(monkeypatch, tmp_path, opening, to_the_end()))
    assert set(found) == {(2, 0, 0, 0), (1, 1, 1, 1), (0, 2, 1, 1)}
    assert found == sorted(found, reverse=True)


def test_quitting_counts_the_game_that_was_left_and_keeps_the_other(monkeypatch, tmp_path):
    opening, ending = cell(0, 0) + F2 + cell(4, 4), [pygame.event.Event(pygame.QUIT)]
    found = set(after_each_kill(monkeypatch, tmp_path, opening, ending))
    assert found == {(2, 0, 0, 0), (1, 1, 0, 0)}


def test_the_history_has_the_games_in_the_order_of_the_records(monkeypatch):
    def script():
        yield cell(4, 4) + F2 + cell(0, 0) + TAKE_BACK + to_the_end()

    in_window(monkeypatch, script(), "--board", "beginner")
    results = [line.split()[5] for line in run("games", "--all").stdout.splitlines()[1:]]
    assert results == ["abandoned", "won"]
