"""No stray or doubled press costs the player a game."""

import pytest
import rigs
from stories import IDLE, wake


@pytest.mark.parametrize("asleep", [False, True])
@pytest.mark.parametrize("presses", [2, 3, 4])
def test_reset_again_and_again_only_pauses_and_resumes(console, asleep, presses):
    console.start()
    tiles = console.tiles()
    console.skip(IDLE * asleep)
    console.press(*["reset"] * presses)
    console.boot().choose("Continue")
    assert console.tiles() == tiles and console.stats().played == 0


@pytest.mark.parametrize("way_back", ["Resume", "Continue", "Hint"])
def test_the_press_that_resumes_may_come_twice_over_a_mine(console, way_back):
    console.start()
    console.go(*console.covered(mine=True)[0])
    console.press("reset")
    if way_back == "Continue":
        console.choose("Menu")
    console.choose(*[way_back] * (2 if way_back == "Hint" else 1))
    console.press(*["reveal"] * 5)
    assert "lost" not in console.lines
    console.wait(300)
    console.press("flag", "flag")  # This puts the hint away, which would guard its mine.
    console.lose()
    assert "lost" in console.lines


def test_a_double_press_on_waking_does_not_choose_what_was_selected(desk):
    desk.start()
    board = desk.text[1:]
    desk.press("reset")
    desk.select("Restart")
    desk.skip(IDLE)
    wake(desk)
    desk.press("reveal")
    assert desk.text[1:] == board
    desk.win()
    desk.boot().choose("High scores", "Clear records")
    desk.select("Clear them")
    desk.skip(IDLE)
    wake(desk)
    desk.press("reveal")
    assert desk.boot().statistics()["Won"] == "1"


def test_taps_on_restart_ask_first(build):
    portal = build(rigs.PyPortal).boot()
    portal.start()
    portal.touch(160, 16)
    portal.choose("Restart")
    assert portal.shows("Give this game up?")
    portal.choose("Restart")  # So soon that it is half of a double tap.
    assert portal.shows("Give this game up?") and portal.stats().played == 0
    portal.wait(600)
    portal.choose("Restart")
    assert portal.tiles() == ["_" * 9] * 9 and portal.stats().played == 1


@pytest.mark.parametrize("flicks", [1, 2, 4])
@pytest.mark.parametrize("presses", [1, 2])
def test_no_row_of_the_pause_page_costs_a_best_time_unasked(desk, flicks, presses):
    desk.start()
    desk.press("reset", *["down"] * flicks, *["reveal"] * presses)
    if presses == 1:
        title = {1: "Take a hint?", 2: "See the odds?", 4: "Give this game up?"}[flicks]
        assert desk.page[0] == f"== {title} =="
        desk.press("flag")
    desk.choose("Resume")
    desk.skip(400)
    desk.win()
    assert "new best" in desk.lines and "hint" not in desk.lines and desk.stats().played == 1


def test_a_game_that_has_had_a_hint_is_asked_only_about_a_restart(desk):
    desk.start()
    desk.press("reset")
    desk.choose("Odds")
    assert desk.page[1:] == ["> No: go back", "Odds | no best time"]
    desk.choose("Odds")
    desk.press("flag", "reset")
    desk.choose("Hint")
    assert desk.lines.count("hint") == 2
    desk.press("reset")
    desk.choose("Restart")
    assert desk.page[1:] == ["> Keep it", "Restart | for good"]


def test_a_warning_about_hints_lapses_with_the_next_move(console):
    console.start()
    for _ in range(2):
        console.hold("reset", 700)  # Meant for a pause.
        assert console.shows("Ask again for a hint")
        console.reveal(*console.covered(mine=False)[0])
    console.win()
    assert "new best" in console.lines
