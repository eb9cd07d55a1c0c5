"""The finished games that a computer keeps."""

import random
import shutil
import struct
from binascii import crc32

import pytest
from command import TINY, run
from released import SAMPLES
from replay_files import packed, refusal
from reviews import careless, weighed

from minesweeper.game.codes import encode
from minesweeper.host import places
from minesweeper.host.cli import main
from minesweeper.host.games import kept_games, recordings
from minesweeper.host.games.full_log import Click

pytestmark = pytest.mark.usefixtures("a_fresh_user")


def test_the_version_1_sample_opens(capsys):
    assert main(["review", "--plain", str(SAMPLES / "finished-1.game")]) == 0
    assert capsys.readouterr().out.splitlines() == [
        "Beginner, 9x9 with 10 mines: lost in 6.79 s",
        "3BV:              12 (3 done)",
        "Moves:            9",
        "Proved reveals:   75%",
        "Blunders:         0",
        "Needless guesses: 1",
        "Forced guesses:   0",
        "Survival odds:    75%",
        "Clicks / 3BV:     9/3",
        "",
        "Move 2 at 1.24 s: flag at r1c1",
        "  Wrong flag. Nothing proves a mine there: the chance of one is 17%.",
        "",
        "Move 4 at 4.27 s: flag at r3c2",
        "  Longest think, 2.9 s. The marked cell is a mine."
        " The boxed 1 touches 1 mine, and has only 1 covered cell left.",
        "  Boxed: r4c3",
        "  Marked mines: r3c2",
        "",
        "Move 9 at 6.79 s: reveal at r9c9",
        "  Fatal. That was a guess, with 25% risk. The ticked cell was safe.",
        "  Ticked: r7c7",
        "  1. The boxed 2 touches only 2 mines (already marked), so the tick is safe.",
        "     Ticked: r7c7",
        "     Boxed: r6c6",
        "     Marked mines: r6c7 r7c6",
        "",
        "Move 9 was a guess, but a cell was safe. Practise: numbers",
    ]


def test_a_planted_game_keeps_its_code_in_its_file_and_in_its_review():
    data = (SAMPLES / "finished-2-planted.game").read_bytes()
    kept = kept_games.unpack(data)
    assert kept_games.pack(kept) == data
    assert encode(kept.game) == encode(weighed(kept).timeline.game_at(1)) == "4100-0000-JZD"


def test_the_sample_recording_has_that_game():
    recording = (SAMPLES / "recording-1-game.jsonl").read_bytes()
    assert recordings.games_in(recording)[0] == [(SAMPLES / "finished-1.game").read_bytes()]


def test_each_finished_game_is_kept_and_last_is_the_newest():
    assert "no game has been finished" in run("review", "last").stderr
    run("--board", TINY, keys="dw aass ")
    run("--board", TINY, keys="wa ")
    run("--board", TINY, keys="dw ")
    assert [path.name for path in kept_games.kept()] == ["000001.game", "000002.game"]
    assert "3x3 with 2 mines: lost in" in run("review", "last", "--plain").stdout
    assert ": won in" in run("review", kept_games.kept()[0], "--plain").stdout
    shown = run("review", "last", keys=" dff").stdout
    assert "== Review ==" in shown and "#1 Fatal. The first reveal has nothing to go on" in shown
    assert len(kept_games.kept()) == 2


def test_no_replay_is_ever_deleted():
    run("--board", TINY, keys="wa ")
    (first,) = kept_games.kept()
    for number in range(2, 521):
        shutil.copy(first, first.with_stem(f"{number:06d}"))
    run("--board", TINY, keys="dw aass ")
    assert len(kept_games.kept()) == 521
    assert "3x3 with 2 mines: lost in" in run("review", "g1", "--plain").stdout


def test_a_game_that_cannot_be_kept_says_so_and_play_goes_on():
    places.games_folder().parent.mkdir(parents=True)
    places.games_folder().touch()
    done = run("--board", TINY, keys="wa  ")
    assert "cannot keep the game for review" in done.stdout and "== Game over ==" in done.stdout


@pytest.mark.parametrize("capacity", [512, 5])
@pytest.mark.parametrize("seed", range(12))
def test_a_kept_game_comes_back_whole(seed, capacity):
    first, _ = careless(seed, 7, 11, 12, capacity=capacity)
    second = kept_games.unpack(packed(first))
    assert packed(second) == packed(first) and second.game.cells == first.game.cells
    assert weighed(second).findings == weighed(first).findings


def test_a_game_that_is_continued_without_its_log_is_kept_but_not_exported(capsys):
    run("--board", TINY, keys="dw ")
    shutil.rmtree(places.saved_logs_folder())  # As an earlier release would have left it.
    run(keys=" aa ")
    assert "The review begins at 0 s" in run("review", "last", "--plain").stdout
    assert refusal(capsys, "export", "last", "a.evf").endswith("it was continued from a save")


@pytest.mark.parametrize("version", [1, 2])
def test_no_change_to_a_kept_game_raises_anything_but_a_clear_refusal(version):
    rng, data, refused = random.Random(1), packed(careless(4, 5, 6, 5)[0]), 0
    if version == 2:
        game = kept_games.unpack(data)
        game.log.wasted = [Click(1, "chord", 7, 20), Click(2, "flag", 9, 900)]
        data = kept_games.pack(game)
    for _ in range(1500):
        changed = bytearray(data[:-4])
        for _ in range(rng.randint(1, 2)):
            changed[rng.randrange(7, len(changed))] ^= 1 << rng.randrange(8)
        try:
            game = kept_games.unpack(changed + struct.pack("<I", crc32(changed)))
        except ValueError:
            refused += 1
        else:
            assert weighed(game).is_done() and game.game.over
    assert 500 < refused < 1400
