"""The results offer their actions on every display, and to every input."""

import eyes
import pytest
import rigs
from console import Console
from stories import at_menu, finish
from touchscreen import ALONE, Touched

WON = ["Review", "Play again", "See the board", "Same board"]
LOST = [*WON, "See the odds", "Undo the mine"]


def results(build, rig, won):
    console = at_menu(build(rig, **(ALONE if rig is Touched else {})))
    console.start()
    console.win() if won else console.lose()
    if console.app.context.traits.touch:
        console.reveal(8, 8)
    else:
        console.press("reset" if console.app.context.traits.arcade and not won else "reveal")
    return console


@pytest.mark.parametrize("won", [False, True])
@pytest.mark.parametrize("rig", [Console, Touched, rigs.PyPortal, rigs.Handheld, rigs.Terminal])
def test_every_action_is_in_view_at_once(build, rig, won):
    console = results(build, rig, won)
    assert [label for label in LOST if console.shows(label)] == (WON if won else LOST)
    assert console.shows("Menu") != console.shows(": menu")


@pytest.mark.parametrize("won", [False, True])
def test_a_finished_board_names_its_buttons_and_the_results_open_on_play_again(console, won):
    console.start()
    console.win() if won else console.lose()
    assert console.shows("REVEAL: results") and console.shows("RESET: again")
    console.press("reveal")
    console.wait(200)
    console.press("reveal")
    assert console.tiles() == ["_" * 9] * 9


def test_an_arcade_rig_names_its_swapped_buttons(build):
    console = at_menu(build(rigs.Oled))
    console.choose("Strip")
    console.press("reveal")
    console.lose()
    console.wait(4000)
    assert console.screen.keys.endswith("Long FLAG: results   REVEAL: again")


def test_the_smallest_panel_begins_with_the_actions(build):
    console = results(build, rigs.Oled, True)
    assert console.shows("Review") and console.shows("Play again")


def test_a_held_direction_stays_on_the_page(build):
    console = results(build, Console, True)
    for direction in ("right", "down", "left", "up"):
        console.hold(direction, 1000)
        assert console.shows("New best!") and console.shows("Play again")


def test_a_held_finger_stays_on_the_page_and_a_tap_chooses(build):
    console = results(build, Touched, True)
    for label in ("Time", "Play again", "Menu"):
        console.touch(*eyes.find_text(console.picture(), label), ms=900)
        assert console.shows("New best!")
    console.choose("Play again")
    assert console.tiles() == ["_" * 9] * 9


def test_the_odds_are_those_before_the_fatal_move_and_lead_back(desk):
    page = finish(desk, 3000, won=False)
    desk.choose("See the odds")
    fatal = desk.screen.cursor
    assert "Here: a mine" in desk.note and not desk.screen.cells[fatal] & 0x40
    desk.press("left", "reset")
    assert desk.page[0] == page[0] and "> See the odds" in desk.page
    desk.choose("Undo the mine")
    assert desk.screen.cursor == fatal and "hint" not in desk.lines


def test_the_board_that_is_looked_at_again_takes_the_next_press(desk):
    page = finish(desk, 3000, won=False)
    desk.choose("See the board")
    desk.press("reveal")
    assert desk.page == page and desk.lines.count("lost") == 1


def test_a_space_that_is_held_in_a_terminal_never_leaves_the_game_behind(build):
    console = build(rigs.Terminal).boot()
    console.start()
    console.lose()
    for _ in range(60):
        console.set("reveal", True)
        console.wait(33)
    assert console.shows("Undo the mine")


def test_a_win_shows_no_other_levels_best_time(desk):
    finish(desk, 30_000, level="Square")
    assert "Square" not in " ".join(finish(desk, 3000))
