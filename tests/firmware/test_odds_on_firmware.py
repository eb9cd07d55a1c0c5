"""The odds, on real CircuitPython."""

import eyes
from players import ByTouch, CopiedByHand

GREEN, RED = (0, 120, 48), (160, 0, 0)


def nearest_risk(player):
    """The nearest cell that is not certain, and its figure."""
    odds, cols = player.game.odds(), player.game.cols
    cells = [divmod(at, cols) for at, risk in enumerate(odds) if risk not in (None, 0, 1)]
    row, col = min(cells, key=lambda at: abs(at[0] - player.at[0]) + abs(at[1] - player.at[1]))
    return (row, col), f"{int(odds[row * cols + col] * 100 + 0.5)}% risk"


def see_the_odds(player):
    player.press("reset")
    player.choose(*["Odds"] * (1 if "hint" in player.lines else 2))
    player.wait(500)
    cell, figure = nearest_risk(player)
    player.go(*cell)
    assert player.shows(figure) and player.lines[-1] == "hint"


def certain_cells(player, size):
    picture, game = player.picture(), player.game
    left, top = eyes.corner(picture.size, game.rows, game.cols, size)

    def risk(row, col):
        pixel = picture.getpixel((left + col * size + 2, top + row * size + 2))
        return {GREEN: 0, RED: 1}.get(tuple(level & 0xF8 for level in pixel))

    return [risk(row, col) for row in range(game.rows) for col in range(game.cols)]


def test_expert_shows_its_odds_again_and_again_and_plays_on(plug_in):
    player = plug_in()
    player.start("Expert")
    for _ in range(3):
        see_the_odds(player)
        assert certain_cells(player, 12) == [r if r in (0, 1) else None for r in player.game.odds()]
        player.press("flag")
        player.wait(400)
        player.reveal(*player.covered(mine=False)[0])
        assert player.tiles() == player.true_tiles()


def test_the_largest_custom_board_has_room_for_its_odds(plug_in):
    player = plug_in()
    player.choose("Custom")
    for steps in (18, 24, 160):
        player.press("down")
        player.press(*["right"] * steps)
    player.choose("Play")
    player.deal(36, 30, 180)
    player.wait(2000)
    see_the_odds(player)
    player.press("flag")
    assert player.tiles() == player.true_tiles()


def test_so_have_the_largest_tiles(plug_in):
    player = plug_in(TILE_SIZE=24)
    player.start("Expert")
    see_the_odds(player)


def test_as_source_the_odds_and_a_hint_name_the_cure_and_the_game_goes_on(plug_in):
    player = plug_in(CopiedByHand)
    player.start("Expert")
    player.press("reset")
    player.choose("Odds", "Odds")
    assert player.shows("Too little memory") and player.shows("deploy")
    player.press("reveal", "reset")
    player.choose("Hint", "Hint")
    assert player.shows("Too little memory") and player.shows("deploy")
    player.press("reset")
    player.choose("Menu", "Continue")
    player.wait(400)
    player.reveal(*player.covered(mine=False)[0])
    assert player.tiles() == player.true_tiles()


def test_by_touch_alone_the_odds_are_figures(plug_in):
    player = plug_in(ByTouch)
    for _ in range(4):
        player.touch(*player.cross())
    player.boot().start()
    player.touch(120, 16)
    player.wait(600)
    player.choose("Odds")
    player.wait(1000)
    player.choose("Odds")
    player.wait(500)
    cell, figure = nearest_risk(player)
    player.act("reveal", *cell)
    assert player.shows(figure)
    assert player.shows("Others: " + figure.split()[0]) and player.shows("mine")
    player.choose("Tap here: back")
    assert player.tiles() == player.true_tiles()
