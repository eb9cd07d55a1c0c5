"""The pages behind the menu."""

from minesweeper.game import Game
from minesweeper.game.codes import ALPHABET, encode


def test_high_scores_show_a_win_until_they_are_cleared(player):
    player.start()
    player.win()
    seconds = player.sees.text.split()[3]
    player.open_results()
    assert "New best!" in player.sees.lines
    player.press("flag")
    player.choose("High scores", "Beginner")
    assert {"Played 1", "Won 1", f"Best time {seconds}", "Recent"} <= set(player.sees.lines)
    player.press("flag")
    player.choose("Clear records", "Clear them")
    player.switch_on()
    assert player.sees.selected == "Beginner 9x9, 10 mines"


def test_options_change_the_picture_and_outlast_a_power_cut(wire):
    player = wire(BACKLIGHT_PIN="GP15").switch_on()
    desktop = player.sees.layers[0]["color"]
    player.choose("Options", "Dark theme", "Colour-blind", "Question marks", "Backlight")
    player.press("flag")
    player.switch_on()
    assert player.sees.layers[0]["color"] != desktop
    assert player.sees.light == 0.05
    player.start()
    row, col = player.covered(mine=True)[0]
    player.act("flag", row, col)
    player.press("flag")
    assert player.sees.tiles[row][col] == "?"


def test_help_turns_its_pages(player):
    player.choose("How to play", "Controls and hints")
    for title in ("The controls", "Using hints", "What is marked", "Fair play"):
        assert player.sees.lines[0] == title
        player.press("reveal")
    assert player.sees.lines[0] == "How to play"


def test_a_code_from_cpython_deals_its_board(player):
    game = Game(9, 9, 10, 12345, True)
    game.reveal(2, 3)
    player.choose("Board code")
    row = col = 0
    for character in encode(game).replace("-", ""):
        to_row, to_col = divmod(ALPHABET.index(character), 8)
        player.press(*["down"] * (to_row - row), *["up"] * (row - to_row))
        player.press(*["right"] * ((to_col - col) % 8), "reveal")
        row, col = to_row, to_col
    player.resume("Play")
    player.game = game
    assert player.sees.tiles == player.true_tiles()


def test_a_bad_code_is_refused(player):
    player.choose("Board code")
    player.press("reveal")
    player.choose("Play")
    assert "Sorry," in player.sees.text


def test_a_board_too_dense_for_logic_is_offered_plain(player):
    player.choose("Custom")
    for label, way, times in (("Rows", "left", 7), ("Columns", "left", 7), ("Mines", "left", 4)):
        player.select(label)
        player.press(*[way] * times)
    player.choose("Play")
    player.act("reveal", 0, 0)
    player.wait(5000)
    assert player.sees.lines[0] == "Too dense"
    player.resume("Play a plain board")
    assert player.sees.tiles[0][0] != "_"


def test_the_pause_page_restarts_and_leaves(player):
    player.start()
    player.pause()
    player.resume("Restart")
    assert player.sees.tiles == ["_" * 9] * 9
    player.press("reveal")
    player.pause()
    player.choose("Menu")
    assert player.sees.selected.startswith("Continue Beginner")


def test_diagnostics_show_colours_readings_and_tiles(player):
    player.choose("Diagnostics", "Colours")
    for color in (0xFF0000, 0x00FF00, 0x0000FF):
        assert player.sees.fill == color
        player.press("reveal")
    player.choose("Stick and buttons")
    assert "Stick X 35008" in player.sees.lines
    player.press("reset", "reset")
    player.choose("Test grid")
    assert player.sees.tiles[0] == "12345678"
    assert player.sees.counters == ["-12", "890"]


def test_a_stick_that_is_mounted_upside_down_is_learnt(player):
    player.choose("Diagnostics", "Stick directions")
    player.press("down", "left")
    assert "Done." in player.sees.text
    player.press("flag", "flag", "up")
    assert player.sees.selected.startswith("How to play")


def test_an_option_says_what_it_does(player):
    player.choose("Options")
    player.select("Dark theme")
    assert any(line.startswith("Uses dark colours") for line in player.sees.lines)


def test_a_win_with_hints_is_counted_apart(player):
    player.start()
    player.ask_for_hint()
    player.win()
    player.open_results()
    player.press("flag")
    player.choose("High scores", "Beginner")
    assert {"Played 0", "Won 0", "Won with hints 1"} <= set(player.sees.lines)


def test_a_loss_leads_to_its_odds_its_review_and_its_lesson(player):
    player.start()
    player.lose()
    player.open_results()
    player.resume("See the odds")
    assert "Here: a mine" in player.sees.text
    player.press("reset")
    player.resume("Review")
    assert "Blunders 1" in player.sees.lines
    player.resume("Step through")
    player.press("right", "flag")
    player.resume("See the odds")
    assert "Here: a mine" in player.sees.text
    player.press("reset", "flag")
    player.resume("Practise: flags")
    assert player.sees.has_board and "1/" in player.sees.text
