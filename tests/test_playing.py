"""Whole games on the default rig, from pins to pixels."""

import eyes
import pytest
from console import Console
from fakes.circuit import Circuit

from minesweeper.actions import HINT
from minesweeper.game import codes
from minesweeper.game.cells import COUNT, MINE
from minesweeper.host.board_files import Layout
from minesweeper.screens.code_entry import play_given


def given(console, rows, cols, mines):
    play_given(console.app.context, Layout(rows, cols, mines).game(), None)
    console.wait(10)


def test_the_menu_opens_on_beginner_above_the_other_levels(console):
    heights = [
        eyes.find_text(console.picture(), name)[1]
        for name in ("Beginner", "Intermediate", "Expert")
    ]
    assert heights == sorted(heights) and console.shows("24x20")
    assert console.lines == ["ready 1.0.0"]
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


def test_pause_hides_the_board_stops_the_timer_and_outlives_the_power(console):
    console.start("Expert")
    console.flag(*console.covered(mine=True)[0])
    console.wait(2000)
    picture = console.picture()
    console.press("reset")
    assert console.shows("Paused")
    console.wait(5000)
    console.boot().press("reveal")
    assert console.picture() == picture and "saved" not in console.lines


def test_a_continued_game_can_set_a_record(console):
    console.start()
    console.press("reset")
    console.choose("Menu")
    console.boot().choose("Continue")
    console.win()
    assert "new best" in console.lines and not console.boot().shows("Continue")


def test_pulling_the_plug_on_a_mine_gives_no_second_try_at_a_record(console):
    console.start()
    console.press("reset", "flag")
    before_the_loss = bytes(console.circuit.nvm.data)
    console.lose()
    assert not console.boot().shows("Continue")
    console.circuit.nvm.data[:] = before_the_loss
    console.boot().choose("Continue")
    assert console.shows("no best time")
    console.win()
    assert "new best" not in console.lines and console.stats().best_ms == 0


def test_restarting_from_the_pause_page_counts_as_a_game_not_won(console):
    console.start()
    console.press("reset")
    console.choose("Restart")
    assert console.tiles() == ["_" * 9] * 9
    assert not console.boot().shows("Continue") and console.stats().played == 1


def test_the_player_is_warned_before_the_first_hint_and_then_sets_no_record(console):
    console.start()
    console.hold("reset", 700)
    assert console.shows("no best time") and not console.screen.run.unranked
    console.hold("reset", 700)
    assert console.shows("This 1 needs a mine here")
    assert console.screen.cells[console.screen.cursor] & MINE
    (clue,) = console.screen.marks
    x, y = 12 + clue % 9 * 24, 68 + clue // 9 * 24
    assert eyes.clue_at(console.picture(), 24, x, y) == 1
    console.press("flag")
    assert eyes.counters(console.picture())[0] == "009" and console.tiles() == console.true_tiles()
    console.win()
    assert "new best" not in console.lines and console.stats().won == 1


def test_the_pause_page_gives_a_hint(console):
    console.start()
    console.press("reset")
    assert console.shows("no best time")
    console.choose("Hint")
    assert console.shows("This 1")


def test_the_cursor_moves_and_the_face_is_pressed_while_the_game_thinks(console):
    def slow_step():
        with console.powered():
            console.app._clock = lambda: console.circuit.advance(2) or console.circuit.now()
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
        (4, ((0, 0),), "A forced guess, at 50% risk"),
        (5, ((0, 1),), "A 50/50 that nothing could ever"),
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
    console.choose("Options", "No guessing", "Dark theme")
    dark = console.picture().getpixel((0, 0))
    assert console.boot().picture().getpixel((0, 0)) == dark and console.shows("Classic boards")
    console.configure(NO_GUESS=1, DARK=0)
    assert console.boot().shows("No-guess boards") and console.picture().getpixel((0, 0)) != dark
    console.choose("Options", "Cursor wrap")
    console.configure()
    assert console.boot().shows("Classic boards")


def test_the_colour_blind_palette_has_no_green_or_red_numbers(build):
    colors = []
    for on in (0, 1):
        console = build(COLOR_BLIND=on).boot()
        console.choose("Diagnostics", "Test grid")
        colors.append(
            {color for _, color in console.picture().crop((24, 80, 216, 104)).getcolors()}
        )
    assert len(colors[0] & {(0, 129, 0), (255, 0, 0)}) == 2 and not colors[1] & {
        (0, 129, 0),
        (255, 0, 0),
    }


@pytest.mark.parametrize("sheet", ["24", "20", "16", "15", "12", "10", "9", "8", "mono"])
def test_no_two_tiles_differ_by_colour_alone(sheet):
    def shape(sprite):
        pixels = sprite.tobytes()
        colors = [pixels[at : at + 3] for at in range(0, len(pixels), 3)]
        return tuple(map(colors.index, colors))

    sprites = eyes._sprites(f"tiles_{sheet}", 8 if sheet == "mono" else int(sheet))
    assert len(set(map(shape, sprites))) == len(sprites)


def test_an_idle_game_pauses_and_goes_dark_and_the_waking_press_does_nothing_else(build):
    console = build(IDLE_MINUTES=1).boot()
    console.start()
    console.skip(61_000)
    assert console.picture().getbbox() is None
    console.hold("down", 900)
    assert console.shows("Paused") and console.screen.selected == 0
    assert console.boot().shows("Continue")


def test_the_help_explains_the_rules_and_the_controls(console):
    console.choose("How to play", "Numbers")
    assert console.shows("mine. A number counts the mines")
    console.press("flag")
    console.choose("Controls and hints")
    assert console.shows("FLAG plants")


def test_diagnostics_show_fills_readings_and_lamps(console):
    console.choose("Diagnostics", "Colours")
    for color in ((255, 0, 0), (0, 255, 0), (0, 0, 255)):
        assert console.picture().getcolors() == [(240 * 320, color)]
        console.press("reveal")
    console.choose("Stick and buttons")
    console.axes[0].analog = 36123
    console.set("flag", True)
    console.wait(250)
    lamp = console.picture().getpixel((213, eyes.find_text(console.picture(), "FLAG")[1] + 4))
    assert console.shows("36123") and console.shows("33152") and lamp[0] == 0 < lamp[1]
    console.press("reset", "reset")
    assert console.shows("Test grid")


class TestPixelsSent:
    """Counted on the SPI bus."""

    @pytest.fixture
    def expert(self, console):
        console.start("Expert")
        console.screen.tick = lambda ms: None
        return console

    def sent(self, console, move):
        before, tiles = console.panel.pixels, "".join(console.tiles())
        move()
        changed = sum(a != b for a, b in zip(tiles, "".join(console.tiles())))
        return console.panel.pixels - before, changed * 144

    def test_nothing_while_nothing_changes_and_one_digit_for_a_tick(self, console):
        console.choose("Expert")
        assert self.sent(console, lambda: console.wait(2000))[0] == 0
        console.press("reveal")
        assert self.sent(console, lambda: console.wait(1000))[0] == 13 * 23

    def test_a_flag_is_its_tile_and_one_digit(self, expert):
        expert.go(*expert.covered(mine=True)[0])
        assert self.sent(expert, lambda: expert.press("flag"))[0] == 144 + 13 * 23

    def test_a_flood_is_its_tiles(self, expert):
        expert.go(
            *next(c for c in expert.covered(False) if not expert.screen.game.cell(*c) & COUNT)
        )
        sent, changed = self.sent(expert, lambda: expert.press("reveal"))
        assert sent == changed > 144

    def test_a_loss_and_a_restart_are_their_tiles_and_the_hud(self, expert):
        expert.go(*expert.covered(mine=True)[0])
        for button in ("reveal", "reset"):
            sent, changed = self.sent(expert, lambda button=button: expert.press(button))
            assert changed < sent <= 1.25 * (changed + 240 * 32)

    def test_a_change_of_screen_is_each_pixel_once(self, expert):
        for button in ("reset", "flag"):
            before = expert.panel.pixels
            expert.press(button)
            assert expert.panel.pixels - before == 240 * 320


@pytest.mark.parametrize("rotation", [0, 180, 270])
def test_the_rotation_and_the_spi_rate_are_settings(build, rotation):
    console = build(Console, ROTATION=rotation, SPI_RATE=8_000_000)
    console.rotation = rotation
    assert console.boot().shows("Beginner") and Circuit.current.spi_rate == 8_000_000
