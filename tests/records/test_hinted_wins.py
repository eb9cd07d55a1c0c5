"""A win with hints counts apart."""

import random

from released import SAMPLES
from stories import finish

from minesweeper.host.desktop.file_store import FileStore
from minesweeper.records.book import RecordBook, Stats, stats_key
from minesweeper.records.history import History
from minesweeper.records.merging import with_stored

KEY = stats_key(0, 1)


def start_with_a_hint(desk):
    desk.boot().start()
    desk.press("hint", "hint")


def counts(desk):
    figures = desk.boot().statistics()
    return [int(figures[label]) for label in ("Played", "Won", "Streak", "Best streak")]


def with_hinted_win(item):
    history = History(Stats(item))
    history.hinted += 1
    return history.pack()


def test_it_neither_adds_to_a_streak_nor_breaks_it(desk):
    finish(desk, 8000)
    start_with_a_hint(desk)
    desk.win()
    assert counts(desk) == [1, 1, 1, 1]
    assert desk.history() == ["Won with hints | 1", "Recent | #", "1. no flags | 8.00"]
    finish(desk, 8000)
    assert counts(desk) == [2, 2, 2, 2] and desk.history()[0] == "Won with hints | 1"


def test_a_hint_is_no_way_to_keep_a_streak_through_a_loss_or_a_game_given_up(desk):
    finish(desk, 8000)
    start_with_a_hint(desk)
    desk.press("reset")
    desk.choose("Restart", "Restart")
    assert counts(desk) == [2, 1, 0, 1]
    start_with_a_hint(desk)
    desk.reveal(*desk.covered(mine=True)[-1])
    assert counts(desk) == [3, 1, 0, 1] and desk.history()[0] == "Recent | #xx"


def test_a_saved_game_remembers_its_hint_through_a_power_cut(desk):
    start_with_a_hint(desk)
    desk.press("reset")
    desk.boot().choose("Continue")
    desk.skip(500)
    desk.win()
    assert counts(desk) == [0, 0, 0, 0] and desk.history() == ["Won with hints | 1"]
    desk.choose("High scores", "Clear records", "Clear them")
    assert desk.boot().history() == []


def test_the_sample_opens_whole(desk):
    data = (SAMPLES / "records-1-hinted.bin").read_bytes()
    desk.circuit.nvm.data[: len(data)] = data
    assert counts(desk) == [2, 1, 0, 1]
    assert desk.history() == ["Won with hints | 2", "Recent | #x", "1. no flags | 8.00"]


def test_a_later_releases_fields_stay_at_the_end():
    item = with_hinted_win(with_hinted_win(History(Stats()).pack() + b"later"))
    assert item.endswith(b"H\0\0h\2\0\0\0later")


def test_two_windows_keep_each_others_wins_in_any_order(tmp_path):
    rng, path = random.Random(1), tmp_path / "records.bin"
    books, hinted = [RecordBook(FileStore(path)) for _ in range(2)], 0
    for _ in range(40):
        book = rng.choice(books)
        history, is_hinted = History(book.stats(0, 1)), rng.random() < 0.5
        if is_hinted:
            history.hinted += 1
        else:
            history.add(5000)
        hinted += is_hinted
        book.put(KEY, history.pack())
        book.write()
    stats = RecordBook(FileStore(path)).stats(0, 1)
    assert (History(stats).hinted, stats.played, stats.streak) == (hinted, *[40 - hinted] * 2)


def test_clearing_in_one_window_clears_them_though_nothing_was_played(tmp_path):
    path = tmp_path / "records.bin"
    one = RecordBook(FileStore(path))
    one.put(KEY, with_hinted_win(b""))
    one.write()
    other = RecordBook(FileStore(path))
    other.put(KEY, with_hinted_win(other.get(KEY)))
    other.write()
    one.clear()
    one.write()
    assert History(RecordBook(FileStore(path)).stats(0, 1)).hinted == 0


def test_records_that_could_only_be_read_later_are_added_to():
    items = {KEY: with_hinted_win(b"")}
    assert History(Stats(with_stored(items, items)[KEY])).hinted == 2
