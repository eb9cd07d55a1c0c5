"""High scores on a computer, which has the history too."""

import shutil
import subprocess
import sys

import pytest
from command import TINY, run
from desk import Desk
from listed import RESTART, games, ids, keys_to, play, unpack_the_released_folder
from replay_files import NEW_YEAR, keep_as_released, store_pruned_games

from minesweeper.host import places
from minesweeper.host.desktop.file_store import FileStore
from minesweeper.host.desktop.pages import DeskApp
from minesweeper.host.history import store
from minesweeper.host.history.reading import read_history
from minesweeper.levels import LEVELS
from minesweeper.play.run import GIVEN, HINTED
from minesweeper.records import PLAYED_ON, RECOVERED, SAVES
from minesweeper.records.book import RecordBook, stats_key
from minesweeper.rig import assembly


class AtTheDesk(Desk):
    def build(self):
        rigging = assembly.connect(*assembly.read_wiring(str(self.folder)))
        return DeskApp(rigging | {"store": FileStore(places.records_file())})

    @property
    def rows(self):
        """Those under the two filters, with single spaces."""
        return [" ".join(row.replace("|", "").lstrip(">").split()) for row in self.page[3:] if row]


@pytest.fixture
def show(build):
    def opened(**settings):
        desk = build(AtTheDesk, **settings).boot()
        desk.choose("High scores")
        return desk

    return opened


def test_with_no_games_it_says_so(show):
    page = show()
    page.press("right", "down", "left")
    assert page.rows == ["No such game has been played yet.", "Clear records"]
    page.press("flag")
    assert not {"History", "Diagnostics"} & {label for label, _ in page.screen.rows}


def test_one_win_and_three_restarts_are_one_of_four_everywhere(show):
    run("--board", "beginner", keys=keys_to("won") + "r" + f" {RESTART}" * 3, MINESWEEPER_SEED="7")
    listed, page = games("--all"), show()
    assert [game["result"] for game in listed] == ["won", *["abandoned"] * 3] and ids() == ["g1"]
    best = listed[0]["seconds"]
    assert page.rows[:2] == ["No-guess boards won best", f"Beginner 1 of 4 {best}"]
    assert page.rows[3:-1] == [*["Beginner no-guess given up"] * 3, f"Beginner no-guess {best}"]
    page.choose("Beginner")
    assert page.page[:3] == ["== Beginner, no-guess ==", "Played | 4", "Won | 1"]
    assert f"Best time | {best}" in page.page


def test_a_win_that_could_set_no_best_time_is_marked_in_both_lists(show):
    run("--board", "beginner", keys=" ", MINESWEEPER_SEED="7")
    book = RecordBook(FileStore(places.records_file()))
    book.put(SAVES[0] + PLAYED_ON, RECOVERED)
    book.write()
    run(keys=keys_to("won"))
    page = show()
    assert page.rows[1] == "Beginner 1 of 1 -"
    assert page.rows[3] == f"Beginner no-guess *{games()[0]['seconds']}"
    page.press("down", "down", "down")
    assert page.screen.footer.endswith(", no best time")
    assert run("games").stdout.endswith("  no best time\n")


def test_a_game_that_was_given_up_has_a_review_but_is_not_the_last():
    play("lost")
    play("abandoned")
    assert "10 mines: unfinished after" in run("review", "g2", "--plain").stdout
    assert "10 mines: lost in" in run("review", "last", "--plain").stdout
    assert games("--all")[1]["needless_guesses"] == "0"


def test_so_has_one_whose_moves_are_gone():
    run("--board", "beginner", keys=" ")
    shutil.rmtree(places.saved_logs_folder())
    done = run(keys=" " + RESTART)
    assert "cannot" not in done.stdout and not done.stderr
    for done in (run("review", "g1", "--plain"), run("review", "g1", keys=" dds ")):
        assert (done.returncode, done.stderr) == (0, "")


def test_a_saved_game_that_is_given_up_from_the_menu_is_listed_with_its_moves():
    for level in ("beginner", "intermediate", "expert"):
        run("--board", level, keys=" ", MINESWEEPER_SEED="7")
    run(keys="sss s ")
    assert [(game["level"], game["result"]) for game in games("--all")] == [
        ("Beginner", "abandoned")
    ]
    assert "Moves:            1\n" in run("review", "g1", "--plain").stdout
    assert len(list(places.saved_logs_folder().iterdir())) == 2
    assert "add --all" in run("games").stdout


def test_the_kinds_of_board_are_never_pooled_and_each_filter_narrows_both_parts(show):
    play("won", no_guess=False)
    play("lost")
    run("--board", TINY, keys="wa ")
    page, time = show(), games()[0]["seconds"]
    classic = ["Classic boards won best", f"Beginner 1 of 1 {time}"]
    assert page.rows[:4] == [*classic, "No-guess boards won best", "Beginner 0 of 1 -"]
    assert page.rows[5:7] == ["Custom given lost", "Beginner no-guess lost"]
    page.press("left")
    assert page.page[1] == "> Level | < Custom >" and page.rows[1:-1] == ["Custom given lost"]
    page.press("right", "down", "right")
    assert page.rows[:2] == classic and page.rows[3:-1] == [f"Beginner classic {time}"]


def test_the_folder_of_8b99de1_opens_whole(show):
    unpack_the_released_folder()
    menu = run().stdout
    assert [line.split()[-2] for line in menu.splitlines() if "Continue" in line] == [
        "Beginner",
        "Standard",
        "Intermediate",
    ]
    assert "cannot" not in menu and not list(places.playing_folder().iterdir())
    assert show().rows == [
        "Classic boards won best",
        "Beginner 0 of 1 -",
        "No-guess boards won best",
        "Beginner 1 of 4 0.02",
        "3 earlier games are counted, but not",
        "listed.",
        "Games on 2026-12-31",
        "Beginner classic lost",
        "Beginner no-guess 0.02",
        "Clear records",
    ]
    assert [game["replay"] for game in games("--all")] == ["yes", "yes"]
    assert "Recovered game" in run(keys="ss " + RESTART).stdout
    assert "begins at" not in run("review", "g3", "--plain").stdout and ids("--all")[2:] == ["g3"]


def test_clearing_the_records_leaves_the_games_and_says_so(show):
    play("won")
    page = show()
    page.choose("Clear records", "Clear them")
    assert " ".join(page.rows[:2]) == "1 game is listed, but no longer counted."


def test_choosing_a_game_opens_its_review_and_leaving_that_comes_back(show):
    store_pruned_games(1)
    game = keep_as_released(2, ended=NEW_YEAR + 1)
    page = show()
    page.press("down", "down")
    assert page.screen.footer.startswith("g2 at 12:00, with 0.")
    page.press("reveal")
    assert any(value.startswith(f"{game.clicks}/") for _, value in page.screen.rows)
    page.press("flag", "down", "reveal")
    assert page.page[1] == "The replay of g1 is gone."


def test_ten_thousand_games_are_shown_a_part_at_a_time(show):
    store_pruned_games(10_000)
    page = show()
    assert page.rows[-2] == "Show older games 9980"
    page.press("up", "up", "reveal")
    assert page.rows[-2] == "Show older games 9920" and page.screen.footer.startswith("g9980")


def level_page(show):
    page = show()
    page.choose("Beginner")
    return page.page


def test_the_trends_leave_out_what_the_records_do(show):
    play("won")
    win = read_history().rows[1]._replace(bbbv_done=30, needless=0, name=b"", checksum=b"")
    lost, slow = win._replace(won=0, needless=3), win._replace(ms=30_000)
    others = [win._replace(ms=1, unranked=bit) for bit in (HINTED, GIVEN)]
    rows = [lost, lost, slow, slow, slow, *others, *[win._replace(ms=10_000)] * 4]
    with store.opened(print) as stored:
        stored.note_weighing(win)
        stored.add(row._replace(id=at, ended=at) for at, row in enumerate(rows, 2))
    records = RecordBook(FileStore(places.records_file()))
    assert "From your first games to now" not in level_page(show)  # As if they had been cleared.
    (stats := records.stats(0, 1)).played = 10
    records.put(stats_key(0, 1), stats.pack())
    records.write()
    page = show()
    page.choose("Beginner")
    trends = page.page[page.page.index("From your first games to now") + 2 :]
    assert trends[:2] == ["Games won | 33% to 100%", "-##"]
    assert trends[2] == "Seconds to win | 25.0 to 7.5" and "3BV/s | 1.50 to" in trends[4]
    assert trends[6:] == ["Needless guesses | 2.0 to 0.0", "#.."]


def test_start_up_does_not_load_the_store():
    script = """if 1:
        import sys, minesweeper.host.blinka, minesweeper.host.desktop.play
        print({"minesweeper.host.history.store", "dateutil"} & set(sys.modules))
    """
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert done.stdout.splitlines()[-1] == "set()"


def test_a_long_level_name_is_cut_to_its_column(show):
    name = "Grandmother's Very Own Minefield"
    run("--plain", "--board", name, keys="\r", MINESWEEPER_LEVELS=name + " 2x1/1")
    page = show(LEVELS=name + " 2x1/1")
    page.press("right")
    assert LEVELS[-1][0] == name and page.rows[3] == "Grandmother's Ver no-guess *0.00"
    assert page.page[1] == "> Level | < Grandmother's Very Own M >"
