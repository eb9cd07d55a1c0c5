"""An added level's records follow its size and mines."""

import os
import shutil
import subprocess
import sys

import eyes
import pytest
from command import run
from desk import Desk
from record_books import finish

from minesweeper.host.desktop.file_store import FileStore
from minesweeper.levels import FIRST_ADDED, LEVELS, LISTED
from minesweeper.records.book import RecordBook, Stats, stats_key
from minesweeper.records.merging import with_stored
from minesweeper.records.renumbering import make_way
from minesweeper.records.scan import Scan

BOTH = "Tiny 6x5/5, Wide 9x4/6"
TINY, WIDE, TALL = ("Tiny", 5, 6, 5), ("Wide", 4, 9, 6), ("Tall", 9, 4, 6)


def with_levels(desk, levels):
    """Switch it off as it rests, and start it with other levels."""
    with desk.powered():
        desk.app.close()
    desk.configure(LEVELS=levels)
    return desk.boot()


def win(desk, level, ms=4000):
    desk.start(level)
    desk.skip(ms)
    desk.win()
    desk.press("flag", "flag")


@pytest.fixture
def desk(build):
    return build(Desk, LEVELS=BOTH).boot()


def test_they_are_in_the_menu_with_best_times_of_their_own(desk):
    win(desk, "Wide")
    assert desk.page[6:9] == [
        "Tiny | 6x5, 5 mines",
        "> Wide | 9x4, best 4.00",
        "Custom",
    ]
    assert [desk.statistics(name)["Won"] for name in ("Tiny", "Wide", "Custom")] == ["0", "1", "0"]


def test_records_follow_the_board_through_every_edit(desk):
    def best(levels, *names):
        with_levels(desk, levels)
        return [desk.statistics(name)["Best time"] for name in names]

    win(desk, "Tiny", 3000)
    win(desk, "Wide", 4000)
    assert best("Wide 9x4/6, Tiny 6x5/5", "Tiny", "Wide") == ["3.00", "4.00"]
    assert best("Tiny 9x4/6, Wee 6x5/5", "Tiny", "Wee") == ["4.00", "3.00"]
    assert best("Tiny 6x5/6, Tall 4x9/6", "Tiny", "Tall") == ["-", "-"]
    assert best(None, "Custom") == ["-"]
    assert best(BOTH, "Tiny", "Wide") == ["3.00", "4.00"]


@pytest.mark.parametrize(
    ("levels", "name"), [("Flat 9x4/6", "Flat"), (None, "Custom"), ("A 9x4/7, B 9x4/8", "Custom")]
)
def test_a_saved_game_counts_for_its_own_board_or_for_custom(desk, levels, name):
    desk.start("Wide")
    desk.press("reset")
    with_levels(desk, levels)
    assert desk.page[1] == f"> Continue | {name} 0:00"
    desk.choose("Continue")
    desk.win()
    desk.press("flag", "flag")
    assert desk.statistics(name)["Won"] == "1"


def copy_with(path, *levels):
    LEVELS[LISTED:] = levels
    book = RecordBook(FileStore(path))
    make_way(book)
    return book


def best_times(book, count):
    return [book.stats(FIRST_ADDED + place, True).best_ms for place in range(count)]


def test_two_copies_with_different_levels_both_count(tmp_path):
    path = tmp_path / "records.bin"
    one, other = copy_with(path, TINY, WIDE), copy_with(path, TALL, TINY)
    for book, place, ms in (
        (one, 0, 30),
        (other, 0, 50),
        (one, 1, 40),
        (other, 1, 20),
        (one, 0, 0),
    ):
        finish(book, FIRST_ADDED + place, ms)
        book.write()
    book = copy_with(path, WIDE, TALL, TINY)
    assert best_times(book, 3) == [40, 50, 20]
    assert [book.stats(FIRST_ADDED + place, True).played for place in range(3)] == [1, 1, 3]


def test_the_level_removed_longest_ago_makes_room(tmp_path, capsys):
    path = tmp_path / "records.bin"
    for mines in range(1, 25):
        assert capsys.readouterr().out == ""
        book = copy_with(path, ("Mine", 7, 8, mines))
        assert best_times(book, 1) == [0]
        finish(book, FIRST_ADDED, 1000 * mines)
        book.write()
    assert "dropping the records of the old level 8x7/1," in capsys.readouterr().out
    book = copy_with(path, ("Second", 7, 8, 2), ("Latest", 7, 8, 24), ("First", 7, 8, 1))
    assert best_times(book, 3) == [2000, 24000, 0]


def test_records_that_were_unreadable_at_first_go_to_their_own_boards(tmp_path):
    def items(name, ms, *levels):
        book = copy_with(tmp_path / name, *levels)
        finish(book, FIRST_ADDED, ms)
        book.write()
        return Scan((tmp_path / name).read_bytes()).items

    merged = with_stored(items("new", 5000, WIDE, TINY), items("old", 3000, TINY))
    times = [Stats(merged[stats_key(FIRST_ADDED + place, 1)]).best_ms for place in (0, 1)]
    assert times == [5000, 3000]


def test_the_sample_opens(tmp_path):
    path = shutil.copy(eyes.ROOT / "tests/samples/records-1-levels.bin", tmp_path)
    assert best_times(copy_with(path, TINY, WIDE, TALL), 3) == [3000, 4000, 0]


@pytest.mark.usefixtures("a_fresh_user")
class TestOnAComputer:
    def play(self, board, levels):
        """One mine among two cells: the first reveal wins."""
        done = run("--plain", "--board", board, keys="\r", MINESWEEPER_LEVELS=levels)
        assert "minesweeper: won" in done.stdout, done.stderr

    def test_the_history_and_reviews_name_a_game_by_its_board(self):
        def listed(levels, *arguments):
            lines = run("games", "--csv", *arguments, MINESWEEPER_LEVELS=levels).stdout.splitlines()
            return [line.split(",")[2] for line in lines[1:]]

        def reviewed(levels):
            return run("review", "g1", "--plain", MINESWEEPER_LEVELS=levels).stdout.split(",")[0]

        self.play("cafe", "Café 2x1/1, Café 2 1x2/1")
        self.play("1x2/1", "Café 2x1/1, Café 2 1x2/1")
        assert listed("Other 5x5/3") == ["Custom", "Custom"]
        assert listed("Café 2 1x2/1, Café 2x1/1") == ["Café", "Café 2"]
        assert listed("Café 2 1x2/1, Café 2x1/1", "--level", "cafe") == ["Café"]
        assert [reviewed("A 5x5/3, Duo 2x1/1"), reviewed("A 5x5/3")] == ["Duo", "Custom"]

    def test_a_board_too_large_for_a_microcontroller_is_played(self):
        done = run("--plain", "--board", "huge", MINESWEEPER_LEVELS="Huge 50x40/321")
        assert "Mines 321" in done.stdout

    def test_a_bad_entry_is_blamed_and_not_the_board(self):
        done = run("--plain", "--board", "evil", MINESWEEPER_LEVELS="Evil 5x5/30")
        assert done.returncode == 1 and "give it 1 to 24 mines" in done.stderr

    def test_a_row_appended_to_the_source_is_a_level(self, tmp_path):
        shutil.copytree(eyes.ROOT / "minesweeper", tmp_path / "minesweeper")
        (tmp_path / "assets").symlink_to(eyes.ROOT / "assets")
        source, last = tmp_path / "minesweeper/levels.py", '("Standard", 16, 30, 99),'
        source.write_text(source.read_text().replace(last, last + '("Mine", 6, 7, 8),'))
        (tmp_path / "settings.toml").write_text('MINESWEEPER_LEVELS = "Tiny 5x5/3"')

        def shown(*arguments):
            command = [sys.executable, "-m", "minesweeper.host", "--plain", *arguments]
            options = {"env": os.environ | {"PYTHONPATH": str(tmp_path)}, "text": True}
            done = subprocess.run(command, input="", capture_output=True, **options)
            return " ".join(done.stdout.split())

        assert "Mine 7x6, 8 mines Tiny 5x5, 3 mines Custom" in shown()
        assert "Mines 8 " in shown("--board", "mine")
