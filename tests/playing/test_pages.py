"""Every page: its words, its choices, and what a click does on it."""

import eyes
import pytest
import rigs
from desk import Desk

from minesweeper.actions import PAYLOAD_SHIFT, POINT, REVEAL
from minesweeper.game import codes
from minesweeper.host.board_files import Layout
from minesweeper.screens.menu.code_entry import play_given


def test_the_menu_wraps_and_comes_back_on_the_last_level(desk):
    assert desk.page[:3] == [
        "== Minesweeper ==",
        "> Square | 8x8, 10 mines",
        "Beginner | 9x9, 10 mines",
    ]
    desk.press("up")
    assert desk.page[-1] == "> How to play | < start here"
    desk.press("flag", "reset", "down", "left", "right")
    assert desk.page[1].startswith("> Square")
    desk.choose("Expert")
    desk.press("reset")
    assert "> Expert | 20x24, 99 mines" in desk.page
    desk.start("Expert")
    desk.skip(83_900)
    desk.press("reset")
    desk.choose("Menu")
    assert desk.page[1] == "> Continue | Expert 1:23"


def test_custom_keeps_within_its_limits_and_is_remembered(desk):
    desk.choose("Custom")
    assert desk.page[1:] == ["> Play", "Columns | < 12 >", "Rows | < 12 >", "Mines | < 20 >"]
    desk.press("down", *["right"] * 30, "down", *["right"] * 30, "down", *["left"] * 30)
    assert desk.page[2:] == ["Columns | < 30 >", "Rows | < 36 >", "> Mines | < 1 >"]
    desk.press(*["reveal"] * 9, "up", *["left"] * 40, "up", *["left"] * 40)
    assert desk.page[2:] == ["> Columns | < 2 >", "Rows | < 2 >", "Mines | < 3 >"]
    desk.press("right")
    desk.choose("Play")
    assert desk.text[:3] == ["Mines 3    :-)  Time 0", "_ _ _", "_ X _"]
    assert desk.boot().page[6] == "> Custom"
    desk.press("reveal")
    assert desk.page[2:] == ["Columns | < 3 >", "Rows | < 2 >", "Mines | < 3 >"]


@pytest.mark.parametrize("row", range(5))
def test_each_option_is_switched_and_stored_alone(desk, row):
    desk.choose("Options")
    before = desk.page[1:6]
    assert [line.split(" | ")[0].lstrip("> ") for line in before] == [
        "No guessing",
        "Cursor wrap",
        "Colour-blind",
        "Dark theme",
        "Flag chords",
    ]
    assert ["< on" in line for line in before] == [True, False, False, False, True]
    desk.press(*["down"] * row, "left")
    desk.boot().choose("Options")
    assert [was != now for was, now in zip(before, desk.page[1:])] == [n == row for n in range(5)]


def test_the_help_has_four_pages_in_this_rigs_words(desk):
    desk.choose("How to play", "Controls and hints")
    pages = []
    for _ in range(4):
        pages.append(" ".join(" ".join(desk.page).split()))
        desk.press("reveal")
    assert "The controls == Space: opens a cell." in pages[0] and "F: plants" in pages[0]
    assert "R: pauses" in pages[0] and "The quick way to a hint: press H." in pages[1]
    assert "Try to open it" in pages[2] and desk.page[0] == "== How to play =="


def test_a_code_is_typed_mended_and_played(desk):
    desk.choose("Board code")
    desk.type("1100-0000 jzk\r")
    assert desk.page[1] == "1100-0000-JZK_" and "Sorry, the code has a wrong or" in desk.page
    desk.type("\x7f")
    assert desk.page[1] == "1100-0000-JZ_" and desk.page[6:] == ["> Play", "Delete", "Back"]
    desk.choose("Delete")
    desk.press("up", "up", "left", "reveal")
    assert (desk.page[1], desk.text[5]) == ("1100-0000-JZ_", ">  R   S   T   V   W   X   Y  [Z]")
    desk.type("j\r")
    assert desk.text[5] == "_ 2 . . X 1 1 2 _"
    desk.press("reset")
    assert desk.screen.caption == "Beginner" and desk.page[2] == "Hint"


def test_a_code_has_a_longest_length(desk):
    desk.choose("Board code")
    desk.type("7" * 30)
    assert desk.page[1] == "-".join(["7777"] * 6) + "_"


def test_the_test_grid_shows_every_tile(desk):
    desk.choose("Diagnostics", "Test grid")
    assert desk.text[:6] == [
        "Mines -12  :-)  Time 890",
        "1 2 3 4 5 6 7 8",
        "1<2<3<4<5<6<7<8<",
        "_ + F ! * @ . X",
        "_ . _ . _ . _ .",
        ". _ . _ . _ . _",
    ]
    desk.press("left")
    assert desk.page[-1] == "> Test grid"


def test_only_two_resets_in_a_row_leave_the_button_test(desk):
    desk.choose("Diagnostics", "Stick and buttons")
    desk.press("reset", "flag", "reveal", "reset")
    assert desk.page[:2] == ["== R twice: back ==", "REVEAL | ( )"]
    desk.press("reset")
    desk.choose("Colours")
    titles = [desk.page[0], *(desk.press("up") or desk.page[0] for _ in range(3))]
    assert titles == ["== Red ==", "== Green ==", "== Blue ==", "== Diagnostics =="]


def test_a_finished_board_ignores_presses_until_they_stop(desk):
    desk.give("*.", "..")
    desk.reveal(0, 0)
    for ms in (599, 149, 149):
        desk.skip(ms)
        desk.press("reveal")
    desk.skip(150)
    desk.press("hint")
    assert desk.status.endswith("Game over")
    desk.press("flag")
    assert desk.page[0] == "== Game over =="
    desk.press("flag")
    assert desk.page[0] == "== Minesweeper =="


def test_the_page_that_was_asleep_comes_back_as_it_was(build):
    desk = build(Desk, IDLE_MINUTES=1).boot()
    desk.choose("Custom", "Rows")
    page = desk.page
    desk.skip(59_999)
    assert desk.page == page
    desk.skip(1)
    assert desk.page == ["== Asleep =="]
    desk.press("right")
    desk.skip(29)
    desk.press("right")
    assert desk.page == ["== Asleep =="]
    desk.skip(1)
    assert desk.page == page


def test_presses_meant_for_a_board_that_is_too_dense_do_not_answer_for_it(desk):
    desk.choose("Custom")
    desk.press("down", *["left"] * 7, "down", *["left"] * 7, "down", "left", "left", "left")
    desk.choose("Play")
    desk.go(0, 0)
    for _ in range(3):
        desk.app.queue.put(REVEAL)
    desk.wait(0)
    assert desk.page[0] == "== Too dense ==" and desk.page[-2:] == ["> Play a plain board", "Menu"]
    desk.choose("Menu")
    assert desk.page[0] == "== Minesweeper =="
    desk.boot().choose("Custom", "Play")
    desk.reveal(0, 0)
    desk.choose("Play a plain board")
    assert desk.text[1].startswith("X") and desk.screen.run.clicks == 1


def test_a_code_can_be_left_by_its_own_row(desk):
    desk.choose("Board code")
    assert desk.page[0] == "== Board code =="
    desk.choose("Back")
    assert desk.page[0] == "== Minesweeper =="


def test_a_lamp_follows_its_button_at_once_and_the_stick_is_read_five_times_a_second(desk):
    desk.choose("Diagnostics", "Stick and buttons")
    controls = desk.app.context.controls
    controls.held = 1 << REVEAL
    desk.skip(1)
    assert desk.page[1:3] == ["REVEAL | (*)", "FLAG | ( )"]
    controls.stick_x, controls.stick_y = 0, 9
    for _ in range(2):
        assert desk.page[1] == "REVEAL | (*)"
        desk.skip(100)
    assert desk.page[1:3] == ["Stick X | 0", "Stick Y | 9"]


def test_an_arcade_rig_blinks_and_then_gives_its_verdict(desk):
    desk.app.context.traits.arcade = True
    desk.give("*.", "..")
    desk.reveal(0, 0)
    beats = [desk.screen.note, *(desk.skip(700) or desk.screen.note for _ in range(30))]
    verdict = ["That was a guess, with 25% risk. You had to guess, and no cell was safer."] * 23
    assert beats == ["GAME OVER", ""] * 3 + verdict + ["", "GAME OVER"]


def test_a_capped_flag_can_be_lifted(desk):
    desk.app.context.traits.cap_flags = True
    desk.give("*.", "..", "..")
    desk.reveal(1, 1)
    desk.flag(2, 1)
    desk.flag(0, 0)
    assert desk.note == "No flags left"
    desk.flag(2, 1)
    assert desk.status.startswith("Mines 1 ")


def test_a_point_past_the_board_stops_at_its_last_cell(desk):
    desk.give("*.", "..")
    desk.app.queue.put(POINT | 9 << PAYLOAD_SHIFT)
    desk.wait(0)
    assert desk.text[1:3] == ["_ _", "_ X"]


class TestOnGlass:
    @pytest.fixture
    def portal(self, build):
        return build(rigs.PyPortal).boot()

    def test_a_touch_on_a_steppers_arrow_goes_that_way(self, portal):
        portal.choose("Custom")
        for arrow, value in ((0, 19), (0, 18), (33, 19)):
            x, y = eyes.find_text(portal.picture(), portal.screen.rows[3][1])
            portal.touch(x + arrow + 1, y + 4)
            assert portal.shows(f"< {value} >")
        portal.choose("Mines")
        assert portal.shows("< 20 >")

    def test_the_title_bar_and_a_long_touch_go_back(self, portal):
        portal.choose("Options")
        assert portal.shows("x")
        portal.touch(*eyes.find_text(portal.picture(), "Options"))
        portal.choose("Custom")
        portal.touch(*eyes.find_text(portal.picture(), "Rows"), ms=500)
        assert portal.shows("High scores")

    def test_page_after_page_leaves_the_pixels_of_a_fresh_drawing(self, console):
        view = console.app.views[0]
        for labels in (
            ["High scores", "Expert"],
            ["How to play"],
            ["Diagnostics", "Stick and buttons"],
        ):
            for label in labels:
                console.select(label)
                before = console.panel.pixels
                console.press("reveal")
                assert console.panel.pixels - before < 240 * 320
                drawn = console.picture()
                view.drop_picture()
                console.wait(3)
                assert console.picture() == drawn
            console.boot()
            view = console.app.views[0]

    def test_a_dropped_picture_is_taken_apart_so_that_no_group_keeps_the_rest(self, console):
        console.choose("Beginner")
        view = console.app.views[0]
        groups = [view.layer.group, view.layer.field]
        assert all(map(len, groups))
        view.drop_picture()
        assert [len(group) for group in groups] == [0, 0]

    def test_each_banner_has_its_face_and_its_caption(self, console):
        def banner(title):
            x, y = eyes.find_text(console.picture(), title)
            return eyes.sprite_at(console.picture(), "faces_24", 24, x - 32, y - 3)

        assert banner("Minesweeper") == 0 and console.shows("REVEAL: choose")
        console.start()
        console.press("reset")
        assert banner("Paused") == 0 and console.shows("FLAG: resume")
        console.press("flag")
        console.lose()
        console.press("reveal")
        assert banner("Game over") == 3
        assert console.shows("Beginner") and console.shows("FLAG: menu")

    def test_long_results_scroll_on_a_small_screen(self, build):
        console = build(rigs.Oled).boot()
        console.start("Strip")
        console.win()
        console.press("reveal", "up", "up", "up")
        assert console.shows("3BV/s (speed)")
        console.press("reveal")
        assert console.shows("Review") and console.shows("New best!")

    def test_a_flood_is_painted_a_little_in_each_pass(self, console):
        play_given(console.app.context, Layout(12, 12, ((0, 1),)).game(), None)
        console.press("left", "right")  # Blinka paints a new screen a second time.
        console.app.queue.put(REVEAL)
        sent = [console.panel.pixels]
        with console.powered():
            while console.app.step():
                sent.append(console.panel.pixels)
        passes = [after - before for before, after in zip(sent, sent[1:])]
        assert sum(passes) > 100 * 400 and max(passes) <= 3 * 400


def test_a_code_entered_by_stick_gives_the_same_board_and_no_record(build):
    console = build(SEED=None).boot()
    console.choose("Beginner")
    console.reveal(1, 7)
    tiles, code = console.tiles(), codes.encode(console.screen.game)
    console.boot().choose("Board code")
    row = col = steps = 0
    for character in code.replace("-", ""):
        to_row, to_col = divmod(codes.ALPHABET.index(character), 8)
        across = (to_col - col + 4) % 8 - 4
        console.press(*["down" if to_row > row else "up"] * abs(to_row - row))
        console.press(*["right" if across > 0 else "left"] * abs(across), "reveal")
        row, col, steps = to_row, to_col, steps + max(abs(to_row - row), abs(across))
    assert console.shows(code) and steps <= 4 * 11
    console.choose("Play")
    assert console.tiles() == tiles
    console.win()
    assert console.stats().played == 0 and "saved" not in console.lines


def test_clearing_the_records_asks_first(console):
    console.start()
    console.win()
    console.boot().choose("High scores", "Beginner")
    assert console.shows("Best streak")
    console.press("flag")
    console.choose("Clear records")
    console.press("reveal")
    assert console.boot().stats().won == 1
    console.choose("High scores", "Clear records", "Clear them")
    assert console.boot().stats().played == 0


def test_options_outlive_the_power_and_a_setting_wins_without_being_stored(console):
    console.start()
    console.lose()  # Otherwise the title bar would point to the lessons.
    console.boot().choose("Options", "No guessing", "Dark theme")
    dark = console.picture().getpixel((0, 0))
    assert console.boot().picture().getpixel((0, 0)) == dark and console.shows(
        "Play classic boards"
    )
    console.configure(NO_GUESS=1, DARK=0)
    assert (
        console.boot().shows("Play without guessing") and console.picture().getpixel((0, 0)) != dark
    )
    console.choose("Options", "Cursor wrap")
    console.configure()
    assert console.boot().shows("Play classic boards")


def test_the_help_explains_the_rules_and_the_controls(console):
    console.choose("How to play", "Reading numbers")
    assert console.shows("Mines hide under some cells.")
    console.press("flag")
    console.choose("Controls and hints")
    assert console.shows("FLAG: plants")


def test_diagnostics_show_fills_readings_and_lamps(console):
    console.choose("Diagnostics", "Colours")
    for color in ((255, 0, 0), (0, 255, 0), (0, 0, 255)):
        assert console.picture().getcolors() == [(240 * 320, color)]
        console.press("reveal")
    console.choose("Stick and buttons")
    console.axes[0].analog = 36123
    console.set("flag", True)
    console.wait(250)
    lamp = console.picture().getpixel((220, eyes.find_text(console.picture(), "FLAG")[1] + 4))
    assert console.shows("36123") and console.shows("33152") and lamp[0] == 0 < lamp[1]
    console.press("reset", "reset")
    assert console.shows("Test grid")


def test_the_menu_keeps_its_row_while_a_page_is_open(desk):
    for label in ("Custom", "High scores", "Options", "How to play", "Diagnostics"):
        desk.choose(label)
        desk.press("flag")
        assert f"> {label}" in [row.split(" | ")[0] for row in desk.page]
