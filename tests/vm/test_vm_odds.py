"""The odds on MicroPython."""

import json

import pytest
from vm_player import Player
from vm_rigs import Matrix, Terminal

from minesweeper.game import Game


@pytest.mark.parametrize("level", ["Beginner", "Expert"])
def test_the_odds_are_shown_and_left(wire, level):
    player = wire(Player).switch_on()
    player.start(level)
    player.pause()
    player.resume("Odds")
    assert "Here: open" in player.sees.text and "safe mine FLAG: back" in player.sees.text
    player.press("flag")
    assert player.sees.tiles == player.true_tiles() and player.lines[-1] == "hint"


@pytest.mark.parametrize("rig", [Matrix, Terminal])
def test_so_they_are_without_a_panel(wire, rig):
    player = wire(rig).switch_on()
    player.press("reveal")
    player.open_board(8, 8, 10)
    if rig is Matrix:
        player.hold("flag", 900)
    else:
        player.pause()
    player.press("down", "down", "reveal", "down", "reveal")
    player.wait(300)
    assert "Here: open" in player.machine.console


def test_the_engine_gives_the_same_odds(wire):
    machine = wire().machine
    program = "game = Game(24, 20, 99, 3)\ngame.reveal(12, 10)\nprint(json.dumps(game.odds()))\n"
    machine.put("code.py", "import json\nfrom minesweeper.game import Game\n" + program)
    machine.switch_on()
    game = Game(24, 20, 99, 3)
    game.reveal(12, 10)
    assert json.loads(machine.console) == pytest.approx(game.odds())
