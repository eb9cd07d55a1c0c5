"""Whole games on the default rig."""

import pytest
from vm_player import SIZES

from minesweeper.game.codes import encode

LEVELS = ("Beginner", "Intermediate", "Expert", "Standard", "Custom")


def start(player, level):
    player.choose(*(("Custom", "Play") if level == "Custom" else (level,)))
    player.open_board(*SIZES[level])


def test_the_game_opens_on_its_menu_with_a_picos_heap(player):
    assert player.lines[0].startswith("ready")
    assert player.lines[0].endswith(" 163000 bytes free")
    assert player.sees.selected.startswith("Beginner")


@pytest.mark.parametrize("level", LEVELS)
def test_each_level_is_won(player, level):
    start(player, level)
    assert player.sees.tiles == player.true_tiles()
    player.win()
    assert player.sees.tiles == player.true_tiles()
    assert player.sees.face == "cool"
    assert player.sees.text.startswith("You win in")
    assert player.lines[1] == "won"
    assert player.lines[-1] == "saved"


@pytest.mark.parametrize("level", LEVELS)
def test_each_level_is_lost(player, level):
    start(player, level)
    player.lose()
    shown = "".join(player.sees.tiles)
    assert (shown.count("@"), shown.count("*") + shown.count("g")) == (1, SIZES[level][2] - 1)
    assert player.sees.face == "dead"
    assert player.lines[1] == "lost"
    player.open_results()
    assert "Game over" in player.sees.lines


@pytest.mark.parametrize(
    ("steps", "settings"),
    [
        (["No guessing"], {"NO_GUESS": 0}),
        (["Logic", "Logic"], {"LOGIC": "gentle"}),
        ([], {"LOGIC": "standard"}),
        (["Logic"], {"LOGIC": "tricky"}),
    ],
    ids=["classic", "gentle", "standard", "tricky"],
)
def test_each_grade_deals_the_board_and_the_code_that_cpython_does(player, steps, settings):
    player.choose("Options", *steps)
    player.press("flag")
    player.settings |= settings
    player.start()
    player.win()
    assert player.sees.tiles == player.true_tiles()
    player.open_results()
    assert f"Code {encode(player.game)}" in player.sees.lines


def test_a_tricky_game_after_the_seeded_one_is_planted(wire):
    player = wire(LOGIC="tricky").switch_on()
    player.choose("Beginner")
    player.press("reset")
    player.choose("Beginner")
    player.press("reveal")
    player.wait(3000)
    assert "planting" in " ".join(player.machine.reached)
    assert player.sees.tiles != ["_" * 9] * 9


def test_flags_count_down_and_a_number_with_its_flags_chords(player):
    player.start()
    for mine in player.covered(mine=True):
        player.flag(*mine)
    assert player.sees.counters[0] == "000"
    before = player.sees.tiles
    player.reveal(*player.game.hint().clues[0])
    assert player.sees.tiles == player.true_tiles() != before


def test_the_clock_runs_on_as_the_ticks_wrap(player):
    player.start()
    player.wait(12_000)
    assert player.sees.counters == ["010", "012"]


def test_a_paused_game_is_continued_and_won_after_a_power_cut(player):
    player.start("Intermediate")
    player.flag(*player.covered(mine=True)[0])
    before = player.sees.tiles
    player.pause()
    assert "Mines left 39" in player.sees.lines
    assert not player.sees.has_board
    player.switch_on()
    assert player.sees.selected.startswith("Continue Intermediate")
    player.resume("Continue")
    assert player.sees.tiles == before
    player.win()
    assert "won" in player.lines


def test_a_best_time_outlasts_a_power_cut(player):
    player.start()
    player.win()
    seconds = player.sees.text.split()[3]
    assert player.lines[1:] == ["won", "new best", "saved"]
    player.switch_on()
    assert player.sees.selected == f"Beginner 9x9, best {seconds}"


def test_a_game_that_is_left_alone_goes_dark_and_wakes_paused(wire):
    player = wire(IDLE_MINUTES=1).switch_on()
    player.start()
    player.wait(61_000)
    assert player.sees.fill == 0
    player.press("reveal")
    assert "Paused" in player.sees.lines


def test_a_lost_game_is_taken_back_and_then_played_again(player):
    player.start()
    opened = player.sees.tiles
    for second_try in ("Undo the mine", "Same board"):
        player.act("reveal", *player.covered(mine=True)[0])
        player.wait(1000)
        player.open_results()
        player.resume(second_try)
        assert player.sees.tiles == opened


def test_the_sticks_button_jumps_to_an_unfinished_number(wire):
    player = wire(JUMP=1).switch_on()
    player.start()
    player.press("stick")
    row, col = player.cursor
    assert (row, col) != (4, 4)
    assert player.sees.tiles[row][col].isdigit()
