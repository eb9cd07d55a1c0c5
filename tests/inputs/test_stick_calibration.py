"""Finding how a stick lies."""

from console import Console


class Sideways(Console):
    """A stick that is mounted a quarter turn round."""

    def set(self, name, down):
        turned = {"up": "left", "left": "down", "down": "right", "right": "up"}
        super().set(turned.get(name, name) if self.turned else name, down)

    turned = False


def find_the_axes(game):
    game.choose("Diagnostics", "Stick directions")
    game.turned = True
    assert game.shows("stick UP")
    game.hold("up", 150)
    assert game.shows("RIGHT")
    game.hold("right", 150)


def test_diagnostics_finds_the_sticks_axes_and_keeps_them(build):
    game = build(Sideways).boot()
    find_the_axes(game)
    assert game.shows("Done.")
    game.boot().choose("Beginner")
    game.press("up", "right", "right")
    assert divmod(game.screen.cursor, 9) == (3, 6)


def test_the_sticks_settings_win_over_what_was_found(build):
    game = build(Sideways, STICK_SWAP=0, STICK_INVERT_X=0, STICK_INVERT_Y=0).boot()
    find_the_axes(game)
    assert game.shows("They are kept")
    game.turned = False
    game.boot().choose("Beginner")
    game.press("up", "right", "right")
    assert divmod(game.screen.cursor, 9) == (3, 6)
