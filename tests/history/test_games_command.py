"""`minesweeper games`, and the ids that it gives."""

import shutil
from datetime import datetime
from pathlib import Path

import pytest
from command import TINY, run
from listed import games, ids
from released import SAMPLES
from replay_files import NEW_YEAR, keep_as_released, refusal, store_pruned_games

from minesweeper.game import codes
from minesweeper.host import board_files, places
from minesweeper.host.cli import main
from minesweeper.host.games import board_forms, kept_games
from minesweeper.host.history import filters
from minesweeper.levels import EXPERT, STANDARD
from minesweeper.play.run import HINTED

DAY = 86_400
NOW = datetime(2025, 3, 14, 15, 9)  # A Friday.


def test_with_no_games_it_says_so_and_makes_no_file(capsys):
    assert main(["games"]) == main(["games", "--csv"]) == 0
    said, headings = capsys.readouterr().out.splitlines()
    assert said == "No game has been finished on this computer yet."
    assert headings.startswith("id,date,level,result,seconds,3bv,clicks,hints,")
    assert not places.history_file().parent.exists()


def test_finished_games_are_listed_and_others_are_not():
    for keys in ("dw aass ", "wa ", "dw "):
        run("--board", TINY, keys=keys)
    fields = ("id", "level", "result", "3bv", "clicks", "hints", "needless_guesses", "replay")
    assert [[game[field] for field in fields] for game in games()] == [
        ["g1", "Custom", "won", "2", "2", "0", "0", "yes"],
        ["g2", "Custom", "lost", "2", "1", "0", "0", "yes"],
    ]


def test_games_of_an_earlier_release_appear_and_are_honest_about_hints(capsys):
    keep_as_released(7, unranked=HINTED, slips=0)
    keep_as_released(8, level=2, ended=NEW_YEAR + DAY)
    assert main(["games"]) == 0
    assert capsys.readouterr().out.splitlines() == [
        "ID  Date              Level     Boards   Result  Seconds     3BV  3BV/s  Clicks  Hints",
        "g7  2025-01-01 12:00  Beginner  classic  won       39.89      17   0.42     113     1+",
        "g8  2025-01-02 12:00  Expert    classic  lost     139.42  95/149   0.68     382      0",
    ]
    assert [(game["hints"], game["hinted"]) for game in games()] == [("", "yes"), ("0", "no")]


def test_review_export_and_board_take_an_id(capsys):
    game = keep_as_released(12).game
    keep_as_released(13, level=1)
    assert main(["review", "--plain", "G12"]) == 0
    assert capsys.readouterr().out.startswith("Beginner, 9x9 with 10 mines")
    assert main(["export", "g12", "a.evf"]) == main(["export", "g12", "a.mbf"]) == 0
    for source in ("a.evf", "a.mbf", "g12"):
        assert board_files.load(source).mines == board_files.load(codes.encode(game)).mines
    assert "Mines 40" in run("--board", "g13").stdout
    assert refusal(capsys, "review", "g14").endswith("`minesweeper games` lists them")
    assert refusal(capsys, "review", "12").endswith("a game's id is written g12")


def test_an_id_is_no_code_or_size_and_a_file_cannot_hide_it():
    for number in range(1, 2_000_000, 997):
        with pytest.raises(ValueError, match="it is no board"):
            board_forms.content(f"g{number}")
    keep_as_released(1)
    for name in ("g1", "g2"):
        Path(name).write_text(TINY)
    assert [board_files.load(name).rows for name in ("g1", "./g1", "g2")] == [9, 3, 3]


@pytest.mark.parametrize("command", [["review"], ["export"], ["--board"]])
def test_a_row_outlives_its_replay(capsys, command):
    store_pruned_games(3)
    assert [game["replay"] for game in games()] == ["no"] * 3
    said = refusal(capsys, *command, "g2")
    assert said.endswith("g2: its replay is gone")


def test_a_renamed_game_keeps_its_id_and_no_id_is_used_again():
    keep_as_released(1)
    keep_as_released(2)
    assert ids() == ["g1", "g2"]
    first, second = kept_games.kept()
    second.rename(second.with_name("best.game"))
    shutil.copy(first, first.with_name("copy.game"))
    run("--board", TINY, keys="wa ")
    assert [(game["id"], game["replay"]) for game in games()] == [(f"g{n}", "yes") for n in "123"]
    assert [path.name for path in kept_games.kept()] == ["000001.game", "000003.game"]
    shutil.rmtree(places.games_folder())
    keep_as_released(1, level=1, ended=NEW_YEAR + 1)  # An earlier release numbers from 1 again.
    found = {game["id"]: (game["level"], game["replay"]) for game in games()}
    assert (found["g1"], found["g4"]) == (("Beginner", "no"), ("Intermediate", "yes"))


@pytest.mark.parametrize("name", ["20261231", "999999", "000003", "000001", "best"])
def test_a_replay_that_is_renamed_is_still_one_game(capsys, name):
    keep_as_released(2, level=1)
    keep_as_released(4, ended=NEW_YEAR + 1)
    assert ids() == ["g2", "g4"]
    renamed = kept_games.kept()[0].rename(places.games_folder() / f"{name}.game")
    assert [(game["id"], game["replay"]) for game in games()] == [("g2", "yes"), ("g4", "yes")]
    assert main(["review", "--plain", "last"]) == 0
    assert capsys.readouterr().out.startswith("Beginner")
    run("--board", TINY, keys="wa ")
    assert ids() == ["g2", "g4", "g5"] and renamed.exists()


def test_a_copy_that_is_named_by_its_date_is_no_new_game():
    keep_as_released(1)
    assert ids() == ["g1"]
    shutil.copy(kept_games.kept()[0], places.games_folder() / "20261231.game")
    assert ids() == ["g1"]


def test_two_games_that_go_exactly_alike_are_two():
    keep_as_released(1)
    assert ids() == ["g1"]
    shutil.copy2(kept_games.kept()[0], places.games_folder() / "000002.game")
    assert ids() == ["g1", "g2"]


def test_the_version_1_history_opens(capsys):
    places.history_file().parent.mkdir(parents=True)
    shutil.copy(SAMPLES / "history-1.db", places.history_file())
    assert main(["games", "--csv"]) == 0
    assert capsys.readouterr().out.splitlines()[1:] == [
        "g1,2025-01-01 11:59:00,Custom,lost,2.00,3,6,1,1,0.50,0,1,3,5,4,classic,yes,yes,no",
        "g7,2025-01-01 12:00:00,Beginner,won,39.89,17,113,,17,0.42,1,0,9,9,10,classic,yes,no,no",
        "g8,2025-01-02 12:00:00,Expert,lost,139.42,149,382,0,95,0.68,47,1,24,20,99,classic,no,no"
        ",no",
    ]


def test_the_filters(capsys):
    for number, level in enumerate([0, 2, 0, 1], 1):
        keep_as_released(number, level, NEW_YEAR + (number - 2) * DAY)
    assert ids("--level", "BEGINNER") == ["g1", "g3"] and ids("--level", "exp") == ["g2"]
    assert ids("--date", "2025-01-01") == ["g2"] and ids("--date", "2024") == ["g1"]
    assert ids("--since", "1 Jan 2025", "--until", "2025-01-02") == ["g2", "g3"]
    assert ids("--date", "January 2025", "--level", "beg") == ["g3"]
    assert main(["games", "--date", "today"]) == 0
    assert capsys.readouterr().out == "No game matches.\n"


def test_asking_for_expert_points_to_the_standard_games(capsys):
    keep_as_released(1, STANDARD)
    assert main(["games", "--level", "expert"]) == 0
    assert capsys.readouterr().out == (
        "No game matches. Expert is 20x24 here. For your games of 30x16, use --level standard.\n"
    )
    assert ids("--level", "expert") == [] and "--level standard" in capsys.readouterr().err
    keep_as_released(2, EXPERT)
    assert ids("--level", "expert") == ["g2"] and capsys.readouterr().err == ""


@pytest.mark.parametrize(
    ("text", "first", "last"),
    [
        ("Today", "2025-03-14", "2025-03-14"),
        (" yesterday", "2025-03-13", "2025-03-13"),
        ("monday", "2025-03-10", "2025-03-10"),
        ("saturday", "2025-03-08", "2025-03-08"),
        ("last Friday", "2025-03-07", "2025-03-07"),
        ("this week", "2025-03-10", "2025-03-14"),
        ("this month", "2025-03-01", "2025-03-14"),
        ("this year", "2025-01-01", "2025-03-14"),
        ("last week", "2025-03-03", "2025-03-09"),
        ("last month", "2025-02-01", "2025-02-28"),
        ("last year", "2024-01-01", "2024-12-31"),
        ("7d", "2025-03-08", "2025-03-14"),
        ("last 2 weeks", "2025-03-01", "2025-03-14"),
        ("3 days ago", "2025-03-11", "2025-03-11"),
        ("2024-2", "2024-02-01", "2024-02-29"),
        ("2024/1/2", "2024-01-02", "2024-01-02"),
        ("20240102", "2024-01-02", "2024-01-02"),
        ("27.12.2024", "2024-12-27", "2024-12-27"),
        ("12/27/24", "2024-12-27", "2024-12-27"),
        ("March 3rd", "2025-03-03", "2025-03-03"),
        ("3 march", "2025-03-03", "2025-03-03"),
        ("december", "2024-12-01", "2024-12-31"),
    ],
)
def test_dates_as_people_type_them(text, first, last):
    period = filters.period_named(text, NOW)
    assert [str(moment) for moment in period] == [f"{first} 00:00:00", f"{last} 23:59:59"]


@pytest.mark.parametrize(
    ("options", "words"),
    [
        (["--level", "s"], "cannot use --level s: give Strip, Square or Standard"),
        (["--level", "hard"], "give Beginner, Intermediate, Expert, Custom,"),
        (["--since", "01/02/2024"], "it could be two days; write 2024-01-02 or 2024-02-01"),
        (["--date", "soon"], "cannot use --date soon: it is no date; try today,"),
        (["--date", "2025-02-30"], "it is no date"),
        (["--date", "9" * 5000], "it is no date"),
        (["--date", ""], "it is no date"),
        (["--until", "12"], "it names no month"),
        (["--since", "2025", "--until", "2024"], "begin on 2025-01-01, but end on 2024-12-31"),
    ],
)
def test_a_filter_that_is_not_clear_is_refused(capsys, options, words):
    assert words in refusal(capsys, "games", *options)
