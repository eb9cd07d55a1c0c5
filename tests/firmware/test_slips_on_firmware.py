"""A finger that slides over a mine, on real CircuitPython."""

import eyes
from players import ByTouch

EDGES = {"TOUCH_LEFT": 400, "TOUCH_RIGHT": 3800, "TOUCH_TOP": 500, "TOUCH_BOTTOM": 3600}


class Sliding(ByTouch):
    settings = ByTouch.settings | EDGES

    @staticmethod
    def finger(x, y, ms):
        return f"touch {400 + 3400 * (319 - y) // 320} {500 + 3100 * x // 240}", f"wait {ms}"

    def touch(self, x, y, ms=90):
        self.pico.run(*self.finger(x, y, ms), "lift", "rest 80")

    def slide(self, x, y, down, rest_ms, moving_ms, end_ms):
        path = [self.finger(x, y + down * ms // moving_ms, 2) for ms in range(2, moving_ms + 1, 2)]
        path = [self.finger(x, y, rest_ms), *path, self.finger(x, y + down, end_ms)]
        self.pico.run(*(command for step in path for command in step), "lift", "rest 150")

    def over_a_mine(self):
        row, col = self.covered(mine=True)[0]
        return 24 + 24 * col, 48 + 24 * row

    def is_untouched(self):
        return "lost" not in self.lines and self.tiles() == self.true_tiles()


def test_a_flick_from_a_mine_opens_nothing(plug_in):
    player = plug_in(Sliding)
    player.start()
    player.slide(*player.over_a_mine(), down=-60, rest_ms=60, moving_ms=36, end_ms=0)
    assert player.is_untouched()


def test_a_nudge_opens_nothing_but_a_tap_does(plug_in):
    player = plug_in(Sliding)
    player.start()
    player.slide(*player.over_a_mine(), down=22, rest_ms=60, moving_ms=80, end_ms=60)
    assert player.is_untouched()
    player.slide(*player.over_a_mine(), down=5, rest_ms=60, moving_ms=40, end_ms=20)
    assert "lost" in player.lines


def test_a_swipe_while_the_board_is_being_painted_opens_nothing(plug_in):
    player = plug_in(Sliding)
    player.start()
    x, y = player.over_a_mine()
    player.touch(120, 16)
    left, top = eyes.find_text(player.picture(), "Resume")
    player.pico.run(*player.finger(left + 6, top + 4, 200), "lift", "wait 200")
    # The game sees only the end of this one: a finger at rest on the mine. It stays there
    # until the game no longer takes a tap for the one that resumed.
    player.pico.run(*player.finger(x, y - 60, 30), *player.finger(x, y, 0), "settle 30", "wait 300")
    player.pico.run("lift", "rest 150")
    assert player.is_untouched()


def test_brisk_taps_all_count(plug_in):
    player = plug_in(Sliding)
    player.start()
    while safe := player.covered(mine=False):
        row, col = safe[0]
        player.pico.run(*player.finger(24 + 24 * col, 48 + 24 * row, 80), "lift", "wait 150")
        player.game.reveal(row, col)
    player.wait(1500)
    assert "won" in player.lines
