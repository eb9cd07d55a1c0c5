"""Saved games where programs are killed, run side by side, or meet a disk that refuses."""

import threading

import pytest
from command import run
from desk import Desk
from released import SAMPLES
from running import copies, kill, play, until

from minesweeper.host import files, places
from minesweeper.host.desktop import playing_files
from minesweeper.host.desktop.autosave import Autosave
from minesweeper.host.games.saved_logs import Logs
from minesweeper.records.scan import Scan

pytestmark = pytest.mark.usefixtures("a_fresh_user")


def continues():
    return [line.split()[-2] for line in run().stdout.splitlines() if "Continue" in line]


def clicks_in_the_copy():
    return [playing_files.unpack(path.read_bytes())[0].clicks for path in copies()]


def test_three_copies_that_pause_keep_three_games(launch):
    levels = ["Beginner", "Intermediate", "Expert"]
    for game in [launch("--board", level) for level in levels]:
        kill(play(game, " r", "== Paused =="))
    assert continues() == levels


def test_a_killed_game_comes_back_with_its_moves_but_sets_no_best_time(launch):
    game = play(launch("--board", "beginner"), " ddddf", "Mines 9")
    until(lambda: clicks_in_the_copy() == [2])
    assert continues() == []  # It is still being played.
    kill(game)
    shown = run(keys=" ").stdout
    assert "Mines 9" in shown and "Recovered game: no best time" in shown
    assert continues() == ["Beginner"] and not list(places.playing_folder().iterdir())


def test_a_killed_game_takes_the_place_of_the_save_that_it_went_on_from(launch):
    run("--board", "beginner", keys=" ")
    game = play(launch(), " ddddf", "Mines 9")
    until(lambda: clicks_in_the_copy() == [2])
    kill(game)
    assert continues() == ["Beginner"] and "Mines 9" in run(keys=" ").stdout


def test_a_game_that_was_paused_before_the_kill_can_still_set_one(launch):
    game = play(launch("--board", "beginner"), " ", "Mines 10")
    until(copies)
    (path,) = copies()
    copy = path.read_bytes()
    play(game, "r", "Paused")
    until(lambda: not copies())
    kill(game)
    path.write_bytes(copy)  # As a kill just before its removal would leave it.
    assert continues() == ["Beginner"] and "no best time" not in run(keys=" ").stdout


def test_a_version_1_copy_is_recovered_beside_three_saved_games():
    places.playing_folder().mkdir(parents=True)
    (places.playing_folder() / "a.bin").write_bytes((SAMPLES / "playing-1.bin").read_bytes())
    places.records_file().write_bytes((SAMPLES / "records-1-saves.bin").read_bytes())
    assert continues() == ["Expert", "Intermediate", "Standard", "Beginner"]


def test_moves_go_on_while_the_disk_is_stuck(build, monkeypatch):
    desk, disk, writers = build(Desk).boot(), threading.Event(), []

    def stuck(*_):
        writers.append(threading.current_thread())
        assert disk.wait(20)

    monkeypatch.setattr(files, "replace", stuck)
    desk.app.context.moves = Logs()
    desk.app.views.append(autosave := Autosave(desk.app.context.scores))
    desk.start()
    until(lambda: writers)
    desk.skip(1000)
    desk.win()
    disk.set()
    autosave.close()
    assert "won" in desk.lines and len(writers) == 1 and threading.current_thread() not in writers


def test_a_folder_that_refuses_is_named_on_the_pause_page_and_the_old_save_stays():
    run("--board", "expert", keys=" ")
    lock = places.records_file().with_suffix(".lock")
    lock.unlink(missing_ok=True)
    lock.mkdir()  # Unlike a folder's permissions, this stops root too.
    page = run("--board", "beginner", keys=" r").stdout.partition("== Paused, not saved ==")[2]
    assert "Not saved: Is a directory in" in page and "Errno" not in page
    assert continues() == ["Expert", "Beginner"]  # The second, from the copy made as it went.


def test_records_that_are_a_link_stay_one(tmp_path):
    link, synced = places.records_file(), tmp_path / "synced.bin"
    link.parent.mkdir()
    link.symlink_to(synced)
    run("--board", "beginner", keys=" r")
    assert link.is_symlink() and Scan(synced.read_bytes()).items[4]


def test_a_game_in_play_is_one_file_that_has_its_cursor_and_question_marks(launch, monkeypatch):
    monkeypatch.setenv("MINESWEEPER_QUESTION_MARKS", "1")
    game = play(launch("--board", "3x3:u808"), "dw ", "Mines 2")
    play(game, "aaff", "Mines 1")
    until(lambda: clicks_in_the_copy() and playing_files.unpack(copies()[0].read_bytes())[0].doubts)
    kill(game)
    assert {path.suffix for path in places.playing_folder().iterdir()} == {".play", ".lock"}
    assert "X is on ?" in run(keys=" ").stdout
