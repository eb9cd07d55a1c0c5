"""How many pixels a change sends to the panel."""

import pytest

from minesweeper.game.cells import COUNT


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
            assert expert.panel.pixels - before == 240 * 320 + 18 * 22  # With the hourglass.
            expert.press("down", "up")  # Blinka's second refresh paints a page's text again.
