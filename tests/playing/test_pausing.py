"""Pausing, idling and continuing a game."""

import eyes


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
    console.choose("Restart", "Restart")
    assert console.tiles() == ["_" * 9] * 9
    assert not console.boot().shows("Continue") and console.stats().played == 1


def test_an_option_that_is_changed_in_a_pause_applies_on_resuming(console):
    console.start()
    light, cells = console.picture().getpixel((2, 300)), bytes(console.screen.cells)
    console.press("reset")
    console.choose("Options", "Dark theme", "Jump")
    console.press("flag")
    console.choose("Resume")
    assert sum(console.picture().getpixel((2, 300))) < sum(light) / 2
    assert console.screen.cells == cells and console.app.context.controls.stick_jumps


def test_zoom_shows_standard_on_larger_tiles_and_is_remembered(console):
    def tile_size():
        picture = console.picture()  # Its top left cell is covered.
        return next(size for size, x in ((15, 0), (9, 48)) if has_a_covered_cell(picture, size, x))

    def has_a_covered_cell(picture, size, x):
        tiles = (eyes.sprite_at(picture, f"tiles_{size}", size, x, y, 2) for y in range(32, 50))
        return 9 in tiles

    console.choose("Standard")
    console.press("reveal")
    assert tile_size() == 9
    console.press("reset")
    console.choose("Zoom", "Resume")
    assert tile_size() == 15
    console.press("reset")
    console.choose("Menu")
    console.boot().choose("Continue")
    assert tile_size() == 15
    console.press("reset")
    console.choose("Zoom", "Resume")
    assert tile_size() == 9


def test_a_board_whose_tiles_are_large_offers_no_zoom(console):
    console.start()
    console.press("reset")
    assert console.shows("Options") and not console.shows("Zoom")


def test_an_idle_game_pauses_and_goes_dark_and_the_waking_press_does_nothing_else(build):
    console = build(IDLE_MINUTES=1).boot()
    console.start()
    console.skip(61_000)
    assert console.picture().getbbox() is None
    console.hold("down", 900)
    assert console.shows("Paused") and console.screen.selected == 0
    assert console.boot().shows("Continue")
