"""The ILI9341, the stick and three buttons, on real CircuitPython."""

import eyes
from players import CopiedByHand, Player


def test_a_game_is_won_by_stick_and_button(plug_in):
    player = plug_in()
    assert player.is_selected("Beginner")
    player.start()
    player.flag(*player.covered(mine=True)[0])
    assert player.tiles() == player.true_tiles()
    assert eyes.counters(player.picture())[0] == "009"
    player.win()
    assert player.tiles() == player.true_tiles() and player.shows("You win in")
    assert player.lines[1:] == ["won", "new best", "saved"]
    player.press("reveal")
    assert player.shows("New best!") and player.shows("Efficiency")


def test_a_best_time_survives_a_power_cut(plug_in):
    def value_of_beginner():
        picture = player.picture()
        x, y = eyes.find_text(picture, "9x9")
        return picture.crop((x, y, picture.width, y + 10)).tobytes()

    player = plug_in()
    without_a_time = value_of_beginner()
    player.start()
    player.win()
    player.press("reveal", "flag")
    with_the_time = value_of_beginner()
    player.boot()
    assert value_of_beginner() == with_the_time != without_a_time


def test_a_paused_game_survives_a_power_cut(plug_in):
    player = plug_in()
    player.start("Expert")
    player.flag(*player.covered(mine=True)[0])
    player.press("reset")
    assert player.shows("Paused")
    player.boot()
    player.choose("Continue")
    assert player.tiles() == player.true_tiles()
    assert eyes.counters(player.picture())[0] == "098"
    player.reveal(*player.covered(mine=False)[0])
    assert player.tiles() == player.true_tiles()


def test_a_game_is_hinted_lost_and_reviewed(plug_in):
    player = plug_in()
    player.start()
    player.ask_for_hint()
    assert player.shows("Ask again for a hint")
    player.ask_for_hint()
    assert player.shows("Press FLAG on the marked mine")
    player.at = player.game.hint(player.at).cell
    player.reveal(*player.at)
    assert player.shows("That is a mine!")
    player.press("flag", "flag", "reveal")  # The mark goes with the flag.
    player.wait(700)
    assert player.lines[1:] == ["hint", "hint", "lost", "saved"]
    player.press("reveal")
    player.choose("Review", "Step through")
    player.press("right", "right", "right")
    assert player.shows("Fatal. The marked cell")


def test_a_copy_made_by_hand_is_won(plug_in):
    player = plug_in(CopiedByHand)
    assert not list(player.drive.glob("minesweeper/**/*.mpy"))
    player.start()
    player.press("reset", "flag")
    player.wait(400)
    player.win()
    assert player.tiles() == player.true_tiles()
    assert player.lines[1:] == ["won", "new best", "saved"]


def test_a_bad_setting_gets_a_page_that_names_its_cure(plug_in):
    class Misspelt(Player):
        first_line = "did you mean"

    player = plug_in(Misspelt, ROTATON=270)
    assert player.shows("Check the set-up") and player.shows("MINESWEEPER_ROTATION?")
    assert player.lines == [
        "MINESWEEPER_ROTATON is not a setting; did you mean MINESWEEPER_ROTATION?"
    ]
