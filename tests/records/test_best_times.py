"""The five best times, and the chart of recent games."""

import struct

import eyes
import pytest
from desk import Desk
from released import SAMPLES
from stories import finish

from minesweeper.host.desktop.file_store import FileStore
from minesweeper.records import frames
from minesweeper.records.book import RecordBook, stats_key
from minesweeper.records.history import History


def test_the_five_best_times_mark_wins_without_flags_and_the_chart_has_every_game(desk):
    for seconds in (9, 30, 7, 0, 8, 20):
        finish(desk, seconds * 1000 or 500, won=bool(seconds))
    desk.boot().start()
    desk.skip(6000)
    desk.flag(*desk.covered(mine=True)[0])
    desk.press("flag", "reset")
    desk.boot().choose("Continue")
    desk.skip(500)
    desk.win()
    assert desk.boot().history() == [
        "Recent | *.#x#-#",
        "1. | 6.50",
        "2. no flags | 7.00",
        "3. no flags | 8.00",
        "4. no flags | 9.00",
        "5. no flags | 20.00",
    ]


def test_a_released_best_time_leads_the_five(desk):
    data = (SAMPLES / "records-1.bin").read_bytes()
    desk.circuit.nvm.data[: len(data)] = data
    best = desk.boot().statistics()["Best time"]
    assert best != "-" and desk.history() == [f"1. | {best}"]
    finish(desk, 200_000)
    assert desk.boot().history()[1:] == [f"1. | {best}", "2. no flags | 200.00"]


def test_records_with_histories_and_question_marks_open_whole(desk):
    data = (SAMPLES / "records-1-history.bin").read_bytes()
    desk.circuit.nvm.data[: len(data)] = data
    assert desk.boot().history() == ["Recent | #x", "1. no flags | 5.00"]
    assert desk.boot().page[1] == "> Continue | Standard 1:10"
    desk.press("reveal")
    assert desk.text[-1] == "X is on ?" and (desk.screen.rows, desk.screen.cols) == (16, 30)


def test_two_windows_keep_each_others_best_times_and_recent_games(tmp_path):
    books = [RecordBook(FileStore(tmp_path / "records.bin")) for _ in range(2)]
    for book, ms in zip(books, (9000, 4000)):
        stats = book.stats(0, 1)
        history = History(stats)
        stats.count(True)
        history.add(ms)
        history.offer(ms, ms < 5000)
        stats.offer(ms, 100)
        book.put(stats_key(0, 1), history.pack())
        book.write()
    history = History(RecordBook(FileStore(tmp_path / "records.bin")).stats(0, 1))
    assert history.best == [(4000, True), (9000, False)] and len(history.recent) == 2


@pytest.mark.parametrize("rates", [(150, 243), (243, 150)])
def test_two_windows_keep_the_best_3bv_per_second_whichever_saves_last(tmp_path, desk, rates):
    path = tmp_path / "records.bin"
    books = [RecordBook(FileStore(path)) for _ in rates]
    for book, rate in zip(books, rates):
        stats = book.stats(0, 1)
        stats.count(True)
        stats.offer(9000, rate)
        book.put(stats_key(0, 1), stats.pack())
        book.write()
    data = path.read_bytes()
    desk.circuit.nvm.data[: len(data)] = data
    assert desk.boot().statistics()["Best 3BV/s"] == "2.43"


def test_the_chart_is_drawn_as_bars(console):
    console.start()
    console.lose()
    console.boot().start()
    console.win()
    console.boot().choose("High scores", "Beginner")
    _, y = eyes.find_text(console.picture(), "Recent")
    inked = [
        [top for top in range(y - 8, y + 14) if console.picture().getpixel((x, top)) == (0, 0, 0)]
        for x in (221, 228)
    ]
    assert [len(column) for column in inked] == [4, 16] and inked[0][0] == inked[1][-1]


def test_a_win_by_the_first_reveal_sets_no_time_and_no_rate(build):
    desk = build(Desk, SEED=16776).boot()
    desk.start()
    desk.skip(700)
    assert desk.lines[-2:] == ["won", "saved"]
    desk.press("reveal")
    assert "Won at the first reveal" in " ".join(desk.page)
    figures = desk.boot().statistics()
    assert (figures["Won"], figures["Best time"], figures["Best 3BV/s"]) == ("1", "-", "-")


def test_such_a_win_in_stored_records_is_absent_and_can_be_beaten(desk):
    lucky = frames.pack({stats_key(0, True): struct.pack("<IIHHIH", 4, 3, 1, 2, 1, 0xFFFF)})
    desk.circuit.nvm.data[: len(lucky)] = lucky
    figures = desk.boot().statistics()
    assert list(figures.values()) == ["4", "3", "1", "2", "-", "-"]
    desk.start()
    desk.skip(20_000)
    desk.win()
    figures = desk.boot().statistics()
    assert (figures["Best time"], figures["Best 3BV/s"]) == ("20.00", "0.60")


def test_a_list_of_times_that_is_cut_short_still_leaves_the_best_time(desk):
    figures = struct.pack("<IIHHIH", 2, 2, 2, 2, 8000, 150)
    two_times_announced = b"H\2\2" + struct.pack("<I", 2 * 8000)
    data = frames.pack({stats_key(0, True): figures + two_times_announced})
    desk.circuit.nvm.data[: len(data)] = data
    assert desk.boot().history() == ["1. | 8.00"]
