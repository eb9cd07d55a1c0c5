"""What the maker and the player are told when something is wrong."""

import pytest


@pytest.mark.parametrize(
    ("settings", "words"),
    [
        ({"ROTATOIN": 90}, "MINESWEEPER_ROTATION"),
        ({"INPUT": "joystick"}, "MINESWEEPER_INPUT"),
        ({"FLAG_PIN": "GP10"}, "are both GP10"),
        ({"FLAG_PIN": "GP99"}, "has no pin GP99"),
        ({"STICK_X_PIN": "GP2"}, "cannot read a voltage"),
    ],
)
def test_a_bad_setting_is_named_on_the_panel_and_the_console(wire, settings, words):
    player = wire(**settings).switch_on()
    assert player.sees.lines[0] == "Check the set-up"
    assert words in player.sees.text
    assert words in player.lines[0]


def test_a_missing_library_is_named(wire):
    player = wire()
    (player.machine.drive / "lib").unlink()
    (player.machine.drive / "lib").mkdir()
    player.switch_on()
    assert player.lines[0].startswith("adafruit_ili9341 is not in lib/")


def test_a_heap_that_runs_out_for_good_costs_a_restart_but_not_the_game(player):
    player.start()
    before = player.sees.tiles
    player.machine.run(10, [(0, "heap is full", True)])
    player.press("left")
    assert player.lines[-1] == "low memory"
    assert player.machine.outputs["reloading"]
    player.switch_on()
    assert "Memory ran short" in player.sees.text
    player.resume()
    assert player.sees.tiles == before


def test_stopping_for_an_update_ends_the_program_and_keeps_the_saved_game(player):
    player.start()
    player.press("reset")
    player.choose("Menu", "Diagnostics", "Stop for an update")
    player.press("reveal")
    assert player.sees.lines[0] == "Diagnostics"
    player.choose("Stop for an update", "Stop now")
    assert player.lines[-2:] == ["deploy now, or restart the board to play on", "stopped"]
    player.switch_on()
    assert "Continue" in player.sees.text
