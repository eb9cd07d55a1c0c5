"""The history where programs are killed or run side by side, and where files go wrong."""

import random
import shutil
import sqlite3
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from unittest import mock

import pytest
from command import TINY, run
from filelock import FileLock
from listed import WALLED, games, ids
from released import SAMPLES
from replay_files import keep_as_released, refusal
from reviews import weighed

from minesweeper.host import files, places
from minesweeper.host.cli import main
from minesweeper.host.games import kept_games
from minesweeper.host.history import store, upkeep
from minesweeper.review import BLUNDER, NEEDLESS, Review


def tend(may_go_on=lambda: True):
    worker = upkeep.Upkeep()
    worker.close(False)
    worker.tend(may_go_on)
    return list(worker.remarks)


@pytest.fixture
def eight_games():
    return [keep_as_released(number, slips=0.1) for number in range(1, 9)]


def delete_replays(*numbers):
    for number in numbers:
        (places.games_folder() / f"{number:06d}.game").unlink()


def test_each_game_is_weighed(eight_games):
    assert tend(lambda: False) == []
    assert [game["needless_guesses"] for game in games()] == [""] * 8
    assert tend() == []
    found = [weighed(each).findings for each in eight_games]
    expected = [(str(each.count(NEEDLESS)), str(each.count(BLUNDER))) for each in found]
    assert [(game["needless_guesses"], game["blunders"]) for game in games()] == expected
    assert len(set(expected)) > 3


@pytest.mark.parametrize("harm", ["header", "middle", "cut", "emptied", "deleted"])
def test_a_damaged_history_loses_no_row(eight_games, capsys, harm):
    tend()
    delete_replays(1, 2, 8)
    before, path = games(), places.history_file()
    data, noise = path.read_bytes(), random.Random(1).randbytes(200)
    harmed = {"header": noise + data[200:], "middle": data[:4096] + noise + data[4296:]}
    path.write_bytes(harmed := {**harmed, "cut": data[:5000]}.get(harm, b""))
    if harm == "deleted":
        path.unlink()
    assert ids() == [game["id"] for game in before]
    assert "is rebuilt from its backup and the kept games" in capsys.readouterr().err
    assert tend() == [] and games() == before
    assert [each.read_bytes() for each in path.parent.glob("*.damaged-*")] == [harmed][
        : len(harmed)
    ]


@pytest.mark.parametrize("harm", [b"", b"noise" * 999])
@pytest.mark.parametrize(
    ("gone", "words"), [((1, 2, 3, 6), "g1 to g3, g6"), ((4,), "g4")], ids=["several", "one"]
)
def test_a_damaged_history_names_the_games_that_it_has_lost(eight_games, capsys, harm, gone, words):
    ids()
    delete_replays(*gone)
    places.history_file().write_bytes(harm)
    places.history_file().with_suffix(".backup").write_bytes(b"torn")
    assert len(ids()) == 8 - len(gone)
    assert f"the history has lost {words}, as no replay is left" in capsys.readouterr().err
    assert b"torn" in [path.read_bytes() for path in places.games_folder().parent.glob("*.dam*")]
    assert len(ids()) == 8 - len(gone) and capsys.readouterr().err == ""


def test_a_review_that_finds_the_history_damaged_says_so(eight_games, capsys):
    ids()
    places.history_file().write_bytes(b"noise")
    assert main(["review", "--plain", "g8"]) == 0
    assert "the history was damaged" in capsys.readouterr().err


def test_a_folder_that_a_release_has_pruned_opens_whole_and_outlives_damage():
    places.history_file().parent.mkdir(parents=True)
    for suffix in (".db", ".backup"):
        shutil.copy(SAMPLES / "history-1.db", places.history_file().with_suffix(suffix))
    run("--board", TINY, keys="wa ")
    places.history_file().write_bytes(b"noise")
    listed = [(game["id"], game["replay"]) for game in games()]
    assert listed == [("g1", "no"), ("g7", "no"), ("g8", "no"), ("g9", "yes")]


def test_listing_opens_no_replay_that_has_its_row(eight_games):
    ids()
    with mock.patch("builtins.open", wraps=open) as opening:
        assert len(ids()) == 8
    assert [call for call in opening.call_args_list if ".game" in str(call)] == []


def test_a_newer_history_is_left_alone(eight_games, capsys):
    ids()
    with closing(sqlite3.connect(places.history_file())) as connection:
        connection.execute("PRAGMA user_version = 2")
    data = places.history_file().read_bytes()
    assert "history.db is from a newer version of the game; upgrade" in refusal(capsys, "games")
    assert tend()[0].endswith("upgrade to read it")
    assert "from a newer version" in run("--board", TINY, keys="wa ").stdout
    assert places.history_file().read_bytes() == data and len(kept_games.kept()) == 9
    assert "3x3 with 2 mines" in run("review", "last", "--plain").stdout


def test_a_game_from_a_newer_version_is_named(eight_games):
    kept_games.kept()[0].write_bytes(b"MSGAME\x03")
    assert "000001.game cannot be read: it is from a newer version" in tend()[0]


@pytest.mark.parametrize(("damaged", "others"), [(1, ""), (3, "nor can 2 more")])
def test_the_first_damaged_game_is_named_and_the_others_are_counted(capsys, damaged, others):
    for number in range(1, 5):
        keep_as_released(number)
    for path in kept_games.kept()[:damaged]:
        path.write_bytes(path.read_bytes()[:20])
    assert len(ids()) == 4 - damaged
    (said,) = capsys.readouterr().err.splitlines()
    assert "000001.game cannot be read" in said and said.partition("; ")[2] == others


def test_a_history_that_cannot_be_written_is_still_listed(eight_games, capsys):
    ids()
    keep_as_released(9)
    lock = places.history_file().with_suffix(".lock")
    lock.unlink(missing_ok=True)
    lock.mkdir()  # Unlike a folder's permissions, this stops root too.
    assert len(ids()) == 9 and "cannot write the history: Is a" in capsys.readouterr().err
    assert main(["review", "--plain", "g9"]) == 0
    assert tend()[0].startswith("cannot write the history")


def test_a_history_that_another_copy_holds_is_still_listed(eight_games, capsys, monkeypatch):
    monkeypatch.setattr(store, "_LOCK_SECONDS", 0)
    with FileLock(places.history_file().with_suffix(".lock")), ThreadPoolExecutor() as other:
        assert len(other.submit(ids).result()) == 8
    assert "another copy of the game has locked it" in capsys.readouterr().err


def test_a_kill_in_the_middle_of_a_write_loses_nothing(eight_games, capsys):
    before = games()
    script = f"""if 1:
        import os, sqlite3
        connection = sqlite3.connect({str(places.history_file())!r})
        connection.execute("PRAGMA cache_size = 1")
        connection.execute("UPDATE games SET ms = 0, name = zeroblob(99999)")
        os._exit(9)
    """
    subprocess.run([sys.executable, "-c", script], timeout=60)
    assert places.history_file().stat().st_size > 99_999
    (places.games_folder() / f"000009.game{files.DRAFT_SUFFIX}").write_bytes(b"MSG")
    assert games() == before and capsys.readouterr().err == ""


def test_games_that_end_at_once_each_get_a_row():
    with ThreadPoolExecutor(4) as players:
        done = list(players.map(lambda keys: run("--board", TINY, keys=keys), ["wa ", "sd "] * 2))
    assert sorted(ids()) == ["g1", "g2", "g3", "g4"]
    assert [each for each in done if "cannot" in each.stdout or each.stderr] == []


def test_a_game_that_the_disk_refused_is_kept_once_it_can_be(computer):
    places.games_folder().parent.mkdir(parents=True)
    places.games_folder().touch()
    computer.give(*WALLED)
    computer.click("reveal", 0, 0)
    assert any(line.startswith("cannot keep the game for review") for line in computer.lines)
    places.games_folder().unlink()
    computer.quit()
    assert [game["result"] for game in games()] == ["lost"]


def test_play_goes_on_while_a_game_is_being_weighed(computer, monkeypatch):
    began, release, working = threading.Event(), threading.Event(), Review.working

    def stuck(review):
        began.set()
        assert release.wait(20)
        return working(review)

    monkeypatch.setattr(Review, "working", stuck)
    for _ in range(2):
        computer.give(*WALLED)
        computer.click("reveal", 0, 0)
        assert began.wait(20)
    assert [game["needless_guesses"] for game in games()] == ["", ""]
    release.set()
    computer.quit()
    assert games()[-1]["needless_guesses"] == "0"
