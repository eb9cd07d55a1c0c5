"""The results and the review by touch alone, on real CircuitPython."""

import eyes
from players import ByTouch


class Calibrated(ByTouch):
    settings = ByTouch.settings | {"TOUCH_LEFT": 400, "TOUCH_RIGHT": 3800}
    settings |= {"TOUCH_TOP": 500, "TOUCH_BOTTOM": 3600}

    def touch(self, x, y, ms=90):
        along, across = 400 + 3400 * (319 - y) // 320, 500 + 3100 * x // 240
        self.pico.run(f"touch {along} {across}", f"wait {ms}", "lift", "rest 80")

    def tap_face(self):
        self.touch(120, 16)


def test_a_finger_works_the_results_of_a_loss_and_of_a_win(plug_in):
    player = plug_in(Calibrated)
    player.start()
    player.act("reveal", *player.covered(mine=True)[0])
    player.wait(1000)
    player.act("reveal", 4, 4)
    player.touch(*eyes.find_text(player.picture(), "Play again"), ms=900)
    assert all(map(player.shows, ("Game over", "Review", "Play again", "Same board", "Menu")))
    player.choose("See the odds")
    assert player.shows("Here: a mine")
    player.tap_face()
    player.choose("Review")
    assert player.shows("Move 2 opened") and player.shows("Practise: flags")
    player.choose("Step through")
    player.tap_face()
    player.touch(*eyes.find_text(player.picture(), "Review"))  # The title bar closes it.
    player.choose("Undo the mine")
    assert player.tiles() == player.true_tiles()
    player.wait(400)
    player.win()
    player.act("reveal", 4, 4)
    assert player.shows("You win!")
    player.choose("Play again")
    assert player.tiles() == ["_" * 9] * 9


def test_a_paused_standard_game_has_room_for_the_options_and_a_zoom(plug_in):
    player = plug_in()
    player.start("Standard")
    player.press("reset")
    player.choose("Zoom", "Options")
    assert player.shows("Dark theme")
    player.choose("Cursor wrap")
    player.press("flag", "flag")
    player.wait(1000)
    assert eyes.sprite_at(player.picture(), "tiles_15", 15, 0, 33, 2) is not None
    for _ in range(2):
        player.ask_for_hint()
    assert "hint" in player.lines and "low memory" not in player.lines


def test_an_expert_review_has_room_for_its_odds_and_its_lesson(plug_in):
    player = plug_in()
    player.start("Expert")
    player.lose()
    player.wait(1500)
    player.press("reveal")
    player.choose("Review")
    player.wait(1500)
    assert player.shows("Practise: ")
    player.choose("Step through")
    player.press("right", "flag")
    player.choose("See the odds")
    player.wait(1500)
    assert player.shows("Here: ")
    player.press("flag")
    player.wait(1500)
    player.press("right")
    player.wait(500)
    assert player.shows("Lost at")
    player.press("reveal")
    player.wait(500)
    assert player.shows("1/")
