"""Whole games on the default rig, from pins to pixels."""

import eyes
import pytest
from desk import Desk
from stories import given

from minesweeper.actions import HINT


def test_the_menu_opens_on_beginner_above_the_other_levels(console):
    heights = [
        eyes.find_text(console.picture(), name)[1]
        for name in ("Beginner", "Intermediate", "Expert")
    ]
    assert heights == sorted(heights) and console.shows("20x24, 99 mines")
    assert console.lines == ["ready 2.0.0"]
    console.press("reveal")
    assert console.tiles() == ["_" * 9] * 9 and eyes.counters(console.picture()) == ("010", "000")


@pytest.mark.parametrize("level", ["Intermediate", "Expert"])
def test_each_level_is_drawn_as_it_is(console, level):
    console.start(level)
    assert console.tiles() == console.true_tiles() and "." in "".join(console.tiles())


def test_the_cursor_starts_in_the_middle_and_stops_at_the_edges(console):
    console.choose("Expert")
    assert eyes.cursor_box(console.picture()) == (118, 174, 134, 190)
    console.hold("left", 2500)
    console.hold("up", 2500)
    assert eyes.cursor_box(console.picture()) == (0, 30, 14, 46)


def test_the_cursor_can_wrap(build):
    console = build(WRAP="yes").boot()
    console.choose("Beginner")
    console.press(*["left"] * 5, *["down"] * 5)
    assert divmod(console.screen.cursor, 9) == (0, 8)


def test_the_counter_goes_below_zero(console):
    console.choose("Beginner")
    for cell in range(12):
        console.flag(*divmod(cell, 9))
    assert eyes.counters(console.picture())[0] == "-02"


def test_the_timer_starts_at_the_first_reveal_survives_the_wrap_and_stops_at_999(build):
    console = build(IDLE_MINUTES=0).boot()
    console.choose("Beginner")
    console.wait(1200)
    console.press("reveal")
    before = console.circuit.now()
    console.wait(4000)
    assert console.circuit.now() < before and eyes.counters(console.picture())[1] == "004"
    console.skip(2_000_000)
    assert eyes.counters(console.picture())[1] == "999" and console.screen.run.ms > 2_004_000


def test_reveal_on_a_number_chords(console):
    given(console, 3, 3, ((0, 0), (2, 2)))
    console.reveal(0, 1)
    console.flag(0, 0)
    console.reveal(0, 1)
    assert console.tiles() == ["F1.", "121", "___"]


def test_a_win_is_saved_without_a_press_and_leads_to_the_results_and_the_menu(console):
    console.start()
    console.win()
    assert eyes.face(console.picture()) == "cool" and console.lines[-1] == "saved"
    time = f"{console.screen.run.ms // 10 / 100:.2f}"
    console.press("reveal")
    assert all(
        map(console.shows, ("New best!", "NEW " + time, "3BV/s", "Efficiency", "1100-0000-JZJ"))
    )
    console.press("flag")
    assert console.shows("Minesweeper") and console.boot().shows(time)


def test_a_lost_game_is_never_a_best_time(console):
    console.start()
    console.flag(*console.covered(mine=False)[-1])
    console.lose()
    assert eyes.face(console.picture()) == "dead"
    assert ["".join(console.tiles()).count(glyph) for glyph in "*@!"] == [9, 1, 1]
    stats = console.boot().stats()
    assert (stats.played, stats.won, stats.best_ms) == (1, 0, 0)


def test_a_slower_win_keeps_the_best_and_lengthens_the_streak(console):
    console.start()
    console.win()
    best = console.stats().best_ms
    console.boot().start()
    console.skip(9000)
    console.win()
    stats = console.boot().stats()
    assert (stats.best_ms, stats.streak, console.lines.count("new best")) == (best, 2, 1)
    assert console.stats(no_guess=False).played == 0


def test_a_held_stick_or_a_late_press_does_not_skip_the_end(console):
    console.start()
    console.go(*console.covered(mine=True)[0])
    console.press("reveal", "reveal", "flag")
    console.hold("left", 3000)
    assert "@" in "".join(console.tiles())
    console.press("reveal")
    assert console.shows("Game over")


def test_reset_deals_again_and_then_goes_to_the_menu(console):
    console.start("Intermediate")
    console.lose()
    console.press("reset")
    assert console.tiles() == ["_" * 16] * 16
    console.press("reset")
    assert console.screen.rows[console.screen.selected][0] == "Intermediate"
    assert console.boot().screen.selected == 1


def test_unseeded_boards_differ_across_power_cycles(build):
    console = build(SEED=None)
    boards = {console.boot().start() or bytes(console.screen.cells) for _ in range(3)}
    assert len(boards) == 3


def test_the_cursor_moves_and_the_face_is_pressed_while_the_game_thinks(console):
    def slow_step():
        with console.powered():
            console.use_clock(lambda: console.circuit.advance(2) or console.circuit.now())
            console.app.step()

    console.choose("Expert")
    console.set("reveal", True)
    while not console.screen.blocking:
        slow_step()
    slow_step()
    assert eyes.face(console.picture()) == "pressed" and not console.screen.game.laid
    console.hold("reveal", 30)
    for _ in range(2):
        console.app.queue.put(HINT)
    console.set("left", True)
    slow_step()
    assert console.screen.job and console.screen.cursor == 249


@pytest.mark.parametrize(
    ("cols", "mines", "verdict"),
    [
        (4, ((0, 0),), "That was a guess, with 50%"),
        (5, ((0, 1),), "That was a 50/50 guess"),
    ],
)
def test_a_loss_is_explained(console, cols, mines, verdict):
    given(console, 2, cols, mines)
    console.reveal(0, cols - 1)
    console.reveal(*mines[0])
    assert console.shows(verdict) and "+" not in "".join(console.tiles())


def test_a_dense_custom_board_is_offered_plain(console):
    console.choose("Custom")
    for label in ("Rows", "Columns", "Mines"):
        console.select(label)
        console.hold("right", 2300 if label == "Mines" else 1200)
    console.choose("Play")
    console.press("reveal")
    assert console.shows("Too dense")
    console.choose("Play a plain board")
    assert not console.screen.game.no_guess and "." in "".join(console.tiles())


def test_the_largest_custom_board_fits_the_panel(console):
    console.choose("Custom")
    for label in ("Rows", "Columns"):
        console.select(label)
        console.hold("right", 3000)
    console.start("Play")
    assert len(console.tiles()) == 36 and "?" not in "".join(console.tiles())
    assert len(console.tiles()[0]) == 30


def test_text_gives_the_true_time_of_a_long_game(build):
    desk = build(Desk, IDLE_MINUTES=0).boot()
    desk.start()
    desk.skip(1_234_000)
    desk.flag(*desk.covered(mine=True)[0])
    assert "Time 1234" in desk.status
    desk.press("reset")
    desk.choose("Odds", "Odds")
    assert "Time 1234" in desk.status
