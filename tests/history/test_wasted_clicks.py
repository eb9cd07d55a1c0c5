"""Clicks that changed nothing, hints, and which way up a game was seen."""

import random
import struct
from pathlib import Path

import ms_toollib
import pytest
from command import TINY, run
from listed import WALLED, Computer, games
from released import SAMPLES
from reviews import careless

from minesweeper.game.cells import FLAGGED, MINE
from minesweeper.host import places
from minesweeper.host.board_files import load_replay
from minesweeper.host.cli import main
from minesweeper.host.desktop.autosave import Autosave
from minesweeper.host.games import kept_games, replays
from minesweeper.host.games.evf import to_evf
from minesweeper.play.second_try import from_a_review
from minesweeper.review.timeline import Timeline


def clicks_in(data):
    """Left, right and both, as ms-toollib counts them."""
    video = ms_toollib.EvfVideo("a.evf", list(data))
    video.parse()
    video.analyse()
    video.current_time = 1e9
    return video.left, video.right, video.double


def last():
    return load_replay("last").run


def waste_three_clicks(computer):
    computer.give(*WALLED)
    computer.click("reveal", 1, 2)
    computer.click("reveal", 1, 1, after=500)
    computer.click("flag", 0, 0, after=500)
    computer.click("reveal", 0, 0, after=250)
    computer.click("flag", 0, 3, after=250)


WASTED = [(1, "chord", 6, 500), (2, "reveal", 0, 1250), (2, "flag", 3, 1500)]


def test_they_are_kept_with_their_time_and_place(computer, capsys):
    waste_three_clicks(computer)
    computer.click("reveal", 0, 4, after=500)
    assert last().log.wasted == WASTED and games()[0]["clicks"] == "6"
    assert main(["export", "g1", "a.evf"]) == main(["review", "--plain", "g1"]) == 0
    assert clicks_in(Path("a.evf").read_bytes()) == (3, 2, 1)
    assert replays.load("a.evf").run.log.wasted == WASTED
    assert "Moves:            3\nWasted clicks:    3\n" in capsys.readouterr().out


def test_the_version_2_sample_opens():
    game = kept_games.unpack((SAMPLES / "finished-2.game").read_bytes())
    assert (game.game.state, game.ms, game.clicks, game.log.hints) == ("lost", 2000, 6, 1)
    assert game.log.wasted == WASTED and game.log.turned


def test_they_survive_another_game_and_another_day(computer):
    waste_three_clicks(computer)
    computer.press("reset")
    computer.choose("Menu")
    computer.give(*WALLED)
    computer.click("reveal", 0, 0)
    computer.quit()
    computer.boot().choose("Continue")
    computer.click("reveal", 0, 4, after=500)
    assert last().log.wasted == WASTED and clicks_in(to_evf(last())) == (3, 2, 1)
    assert not list(places.saved_logs_folder().iterdir())


def test_they_survive_leaving_twice():
    run("--board", TINY, keys="dw s ")
    run(keys="  ")
    run(keys=" aas ")
    assert clicks_in(to_evf(last())) == (2, 0, 2) and games()[0]["result"] == "won"


def test_they_survive_a_kill(computer):
    computer.app.views.insert(0, autosave := Autosave(computer.app.context.scores))
    waste_three_clicks(computer)
    for _ in range(2):
        computer.skip(600)
        autosave._writer.submit(int).result()
    autosave._in_play.close()
    run(keys=" d ")
    assert last().log.wasted == WASTED and clicks_in(to_evf(last())) == (3, 2, 1)


def test_a_second_try_keeps_only_those_before_its_start(computer):
    waste_three_clicks(computer)
    computer.click("reveal", 0, 4)
    first, context = last(), computer.app.context
    timeline = Timeline(first)
    list(timeline.tracing())
    second = from_a_review(first, timeline.game_at(2), 2)
    context.play(second)
    computer.skip(500)
    computer.click("reveal", 2, 4)
    assert last().log.wasted == WASTED[:1]
    assert last().clicks == sum(clicks_in(to_evf(last()))) == 4


@pytest.mark.parametrize("seed", range(8))
def test_ms_toollib_counts_the_clicks_of_a_game_played_at_random(build, seed):
    rng = random.Random(seed)
    computer = build(Computer, SEED=seed, FLAG_CHORD=seed % 2, QUESTION_MARKS=seed // 4).boot()
    computer.start()
    mines = computer.covered(mine=True)
    for _ in range(40):
        cell = rng.randrange(9), rng.randrange(9)
        if computer.screen.state == "playing":
            computer.click("flag" if cell in mines else rng.choice(["flag", "reveal"]), *cell, 400)
    if computer.screen.state == "playing":
        bare = [cell for cell in mines if not computer.screen.game.cell(*cell) & FLAGGED]
        computer.click("reveal", *bare[0])
    computer.quit()
    assert last().log.wasted and sum(clicks_in(to_evf(last()))) == int(games()[0]["clicks"])


@pytest.mark.parametrize("seed", range(6))
def test_those_in_another_programs_replay_survive_an_export(seed):
    rng, game = random.Random(seed), careless(seed, slips=0)[0]
    data = to_evf(game)
    data, ms = data[: data.index(b"\3\0\0\0", 60) + 8], 0  # As far as the first reveal.
    safe = [divmod(index, 9) for index, cell in enumerate(game.game.cells) if not cell & MINE]
    for _ in range(60):
        row, col = (9, 9) if rng.random() < 0.1 else rng.choice(safe)
        ms += rng.randrange(300)
        for event in rng.choice([(2, 3), (4, 5), (2, 4, 3, 5), (4, 2, 5, 3)]):
            data += bytes((event,)) + ms.to_bytes(3, "big") + struct.pack(">HH", col * 16, row * 16)
    Path("a.evf").write_bytes(data + b"\xff")
    assert main(["export", "a.evf", "b.evf"]) == 0
    assert clicks_in(Path("b.evf").read_bytes()) == clicks_in(data + b"\xff")


def test_hints_are_counted_across_a_save_but_not_before_the_first_reveal(computer):
    computer.choose("Beginner")
    computer.press("hint", "reveal", "hint")
    assert "Ask again" in computer.note
    computer.press("hint", "reset")
    computer.quit()
    computer.boot().choose("Continue")
    computer.press("hint")
    computer.skip(500)
    computer.reveal(*computer.covered(mine=True)[-1])
    assert [(game["hints"], game["hinted"]) for game in games()] == [("2", "yes")]


def test_a_look_at_the_odds_is_a_hint(computer):
    computer.start()
    for choices in (("Odds", "Odds"), ("Odds",)):
        computer.press("reset")
        computer.choose(*choices)
        computer.press("reset")
    computer.skip(500)
    computer.lose()
    assert games()[0]["hints"] == "2"


def test_a_turned_boards_cells_are_named_as_they_were_seen(computer, capsys):
    for turns in (None, lambda rows, cols: True):
        computer.give(*WALLED)
        computer.click("reveal", 1, 2)
        computer.go(0, 4)
        computer.app.context.traits.turns = turns
        computer.press("reveal")
        assert main(["review", "--plain", "last"]) == 0
    upright, turned = capsys.readouterr().out.split("Custom, ")[1:]
    assert upright.startswith("5x3 with 4 mines: lost") and "reveal at r1c5" in upright
    assert turned.startswith("3x5 with 4 mines, turned as it was shown: lost")
    assert "reveal at r5c3" in turned
