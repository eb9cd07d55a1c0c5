"""The engine as a program that imports it sees it."""

import subprocess
import sys

import pytest

from minesweeper.game import Game


@pytest.fixture
def game():
    game = Game.from_layout(3, 4, [(0, 0), (2, 0)])
    game.reveal(1, 3)
    game.flag(0, 0)
    return game


def test_a_game_prints_what_a_player_sees(game):
    assert str(game) == repr(game) == "4x3 with 2 mines: playing\nF 1 . .\n_ 2 . .\n_ 1 . ."
    game.reveal(2, 0)
    assert str(game) == "4x3 with 2 mines: lost\nF 1 . .\n_ 2 . .\n* 1 . ."


def test_a_bot_is_told_what_a_player_sees(game):
    assert [game.seen(1, col) for col in range(3)] == ["covered", 2, 0]
    assert (game.seen(0, 0), game.seen(2, 0)) == ("flag", "covered")
    game.reveal(2, 0)
    assert game.seen(2, 0) == "mine"
    with pytest.raises(ValueError, match="row must be a whole number from 0 to 2"):
        game.seen(3, 0)


def test_a_hint_and_a_verdict_print_their_reasons():
    game = Game.from_layout(2, 3, [(0, 0)])
    game.reveal(0, 2)
    guess = "Hint(kind='guess', cell=(1, 0), clues=[], risk=0.5)"
    assert str(game.hint()) == guess
    assert str(game.judge(1, 0)) == f"Verdict(kind='forced guess', risk=0.5, hint={guess})"


@pytest.mark.parametrize("no_guess", [False, True])
def test_the_menus_word_for_the_usual_logic_deals_the_same_board(no_guess):
    games = [Game(9, 9, 10, 7, no_guess, logic) for logic in ("normal", "standard")]
    for game in games:
        game.reveal(4, 4)
    assert games[0].cells == games[1].cells and games[0].logic == "standard"


def test_the_package_runs_as_the_command(a_fresh_user):
    command = [sys.executable, "-m", "minesweeper"]
    done = subprocess.run(command, input="", capture_output=True, text=True, check=True)
    assert "Beginner" in done.stdout
