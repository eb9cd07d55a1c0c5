"""A game counts once, whenever its program is killed and however many copies are open."""

import shutil
import subprocess
import sys
from itertools import count

import pytest
from command import run
from released import SAMPLES
from running import copies, kill, play, until

from minesweeper.game import Game
from minesweeper.host import places
from minesweeper.host.desktop.file_store import FileStore
from minesweeper.host.history.reading import read_history
from minesweeper.records.book import RecordBook

pytestmark = pytest.mark.usefixtures("a_fresh_user")

# Runs the command, and kills it as it is about to change the data folder for the nth time.
KILLED = """if 1:
    import itertools, os, sys
    from minesweeper.host.cli import main

    changes = itertools.count()
    def kill(event, details):
        is_change = event in ("os.rename", "os.remove") and "-minesweeper" in str(details[0])
        if is_change and "history" not in str(details[0]) and next(changes) == int(sys.argv[1]):
            os._exit(9)
    sys.addaudithook(kill)
    main(["--plain"])
"""
# Says whether each lock in the `playing` folder is held as its file is removed.
TRIES_EACH_REMOVED_LOCK = """if 1:
    import fcntl, sys
    from minesweeper.host.cli import main

    def try_it(event, details):
        if event == "os.remove" and str(details[0]).endswith(".lock"):
            with open(details[0]) as file:
                try:
                    fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
                    print("free", file=sys.stderr)
                except BlockingIOError:
                    print("held", file=sys.stderr)
    sys.addaudithook(try_it)
    main(["--plain"])
"""
# Goes before `KILLED`, and holds up every thread but the first as it takes a lock.
SLOW_WRITER = """if 1:
    import sys, threading, time

    def hold_up(event, details):
        if event == "fcntl.flock" and threading.current_thread() is not threading.main_thread():
            time.sleep(0.3)
    sys.addaudithook(hold_up)
"""


@pytest.fixture(autouse=True)
def a_saved_game(a_fresh_user, monkeypatch):
    monkeypatch.setenv("MINESWEEPER_SEED", "7")
    run("--board", "beginner", keys=" ")


@pytest.fixture
def to_a_mine():
    game = Game(9, 9, 10, seed=7, no_guess=True)
    game.reveal(4, 4)
    row, col = divmod(next(at for at, cell in enumerate(game.cells) if cell & 0x80), 9)
    return "w" * (4 - row) + "s" * (row - 4) + "a" * (4 - col) + "d" * (col - 4) + " "


def finish(game, keys):
    """What it shows until it quits."""
    game.stdin.write(keys)
    game.stdin.close()
    return " ".join(game.stdout.read().split())


def counts():
    """Under Continue, in High scores and in the history, as the next start shows them."""
    saved = run().stdout.count("Continue")
    played = RecordBook(FileStore(places.records_file())).stats(0, 1).played
    return saved, played, len(read_history().rows)


def after_each_kill(keys, tmp_path, script=KILLED):
    folder, found, left = places.records_file().parent, set(), []
    shutil.copytree(folder, tmp_path / "before")
    for change in count():
        command = [sys.executable, "-c", script, str(change)]
        done = subprocess.run(command, input=keys, capture_output=True, text=True, timeout=60)
        found.add(counts())
        left += places.playing_folder().glob("*")
        if done.returncode == 0:
            break
        shutil.rmtree(folder)
        shutil.copytree(tmp_path / "before", folder)
    return found, left


@pytest.mark.parametrize("script", [KILLED, SLOW_WRITER + KILLED], ids=["quick", "slow writer"])
def test_a_loss_is_saved_or_counted_wherever_the_kill_comes(to_a_mine, tmp_path, script):
    assert after_each_kill(" " + to_a_mine, tmp_path, script) == ({(1, 0, 0), (0, 1, 1)}, [])


def test_no_lock_is_removed_when_another_copy_could_have_taken_it(to_a_mine):
    (places.playing_folder() / "of-a-killed-copy.lock").touch()
    command = [sys.executable, "-c", TRIES_EACH_REMOVED_LOCK]
    done = subprocess.run(command, input=" " + to_a_mine, capture_output=True, text=True)
    assert done.stderr.split() == ["held"] * 3


def test_a_game_that_was_given_up_just_before_a_kill_does_not_come_back(launch):
    game = play(launch(), " f", "Mines")
    until(copies)
    (path,) = copies()
    copy = path.read_bytes()
    finish(game, "rww s ")
    path.write_bytes(copy)  # As a kill just before its removal would leave it.
    assert counts() == (0, 1, 1)


def test_a_save_that_another_copy_has_open_is_refused(launch, to_a_mine):
    first, second = play(launch(), " ", "Mines 10"), launch()
    assert "cannot be opened: another copy of the game has it open" in finish(second, " ")
    finish(first, to_a_mine)
    assert counts() == (0, 1, 1)


def test_a_save_that_another_copy_has_finished_is_refused(launch, to_a_mine):
    late = launch()
    run(keys=" " + to_a_mine)
    assert "another copy of the game has finished it" in finish(late, " ")
    assert counts() == (0, 1, 1)


def test_a_save_that_another_copy_has_put_down_goes_on_from_there(launch):
    late, first = launch(), play(launch(), " ddddf", "Mines 9")
    play(first, "rw ", "== Minesweeper ==")
    shown = finish(late, " ")
    assert "Mines 9" in shown and "no best time" not in shown
    assert counts() == (1, 0, 0)


def test_a_save_whose_other_copy_was_killed_goes_on_from_there(launch):
    late, first = launch(), play(launch(), " ", "Mines 10")
    until(copies)
    kill(first)
    assert "Recovered game" in finish(late, " ") and counts() == (1, 0, 0)


def test_a_save_that_another_copy_has_finished_is_not_given_up_too(launch, to_a_mine):
    for level in ("intermediate", "expert"):
        run("--board", level, keys=" ")
    late = launch()
    run(keys=" " + to_a_mine)
    assert "another copy of the game has finished it" in finish(late, "sss s ")
    assert counts() == (2, 1, 1)


def test_a_version_1_ending_is_counted():
    shutil.rmtree(places.records_file().parent)
    places.playing_folder().mkdir(parents=True)
    shutil.copy(SAMPLES / "playing-1.end", places.playing_folder() / "a.end")
    assert counts() == counts() == (0, 1, 1)


def test_a_game_that_is_given_up_is_saved_or_counted_wherever_the_kill_comes(tmp_path):
    assert after_each_kill(" rww s ", tmp_path) == ({(1, 0, 0), (0, 1, 1)}, [])
