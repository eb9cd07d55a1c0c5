"""pygame's blits give the picture that Blinka's driver does, and only ever a whole one."""

import random

import eyes
import pygame
import pytest
from PIL import Image
from posted import Watched, in_window, key, window_picture

from minesweeper.actions import BACK, DOWN, FLAG, HINT, RESET, REVEAL, UP
from minesweeper.host import places
from minesweeper.host.blinka import displayio
from minesweeper.host.desktop.file_store import FileStore
from minesweeper.host.desktop.preview import preview
from minesweeper.host.desktop.virtual_panel import Picture, open_display
from minesweeper.host.desktop.window.composer import compose
from minesweeper.inputs.controls import Controls
from minesweeper.loop.app import App
from minesweeper.rig import assembly
from minesweeper.rig.rigs import complete, traits_of
from minesweeper.screens.odds import OddsBoard

pytestmark = pytest.mark.usefixtures("a_fresh_user")


@pytest.fixture
def pygame_display(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    pygame.display.init()
    pygame.display.set_mode((1, 1))
    yield
    pygame.display.quit()


def differs(group, picture, zoom=1):
    surface = pygame.Surface((picture.size[0] * zoom, picture.size[1] * zoom))
    compose(group, surface, (0, 0), zoom)
    composed = Image.frombytes("RGB", surface.get_size(), pygame.image.tobytes(surface, "RGB"))
    driven = Image.frombytes("RGB", picture.size, bytes(picture.rgb))
    driven = driven.resize(composed.size, Image.Resampling.NEAREST)
    return eyes._coarse(composed) != eyes._coarse(driven)


@pytest.mark.usefixtures("pygame_display")
@pytest.mark.parametrize(
    "chosen",
    [
        {},
        {"DARK": True, "RIG": "st7735"},
        {"COLOR_BLIND": True, "RIG": "st7789", "INPUT": ("xpt2046",), "TILE_SIZE": 32},
        {"DARK": True, "COLOR_BLIND": True, "RIG": "hx8357"},
        {"RIG": "sh1106"},
    ],
    ids=lambda chosen: chosen.get("RIG", "ili9341"),
)
def test_pages_boards_hints_and_odds_are_the_drivers_own(chosen, tmp_path):
    def do(*actions):
        for action in actions:
            app.queue.put(action)
            while app.step():
                pass
        seen.add(type(app.screen).__name__)
        assert not differs(view.display.root_group, picture, zoom=2), actions

    def pick(label):
        app.screen.selected = [row[0] for row in app.screen.rows].index(label)
        do(REVEAL)

    settings = complete({"SEED": 7, **chosen}, places.assets())
    traits, seen = traits_of(settings), set()
    traits.splash, traits.guard_ms = False, 0
    picture, view = preview(settings, traits)
    store = FileStore(tmp_path / "records.bin")
    app = App(assembly.rigging_of(settings, traits, Controls(), store, view) | {"clock": int})
    do(DOWN)
    pick("Options")
    do(UP, BACK)
    pick("Beginner")
    for actions in ([REVEAL], [HINT, HINT], [FLAG, HINT, HINT], [RESET]):
        do(*actions)
    do(BACK)
    board = app.screen
    app.navigator.open(lambda: OddsBoard(app.context, board.run))
    do(DOWN)
    assert {"Menu", "OptionsPage", "Play", "Pause", "OddsBoard"} <= seen


def random_layer(rng, depth=0):
    import vectorio

    place = {"x": rng.randint(-4, 14), "y": rng.randint(-4, 14)}
    palette = displayio.Palette(colors := rng.choice((2, 4, 16, 40)))
    for index in range(colors):
        palette[index] = rng.getrandbits(24)
        if rng.random() < 0.25:
            palette.make_transparent(index)
    kind = rng.choice(("group", "grid", "grid", "box")[depth > 1 :]) if depth else "group"
    if kind == "group":
        layer = displayio.Group(scale=rng.randint(1, 2), **place)
        for _ in range(4):
            layer.append(random_layer(rng, depth + 1))
    elif kind == "box":
        size = {"width": rng.randint(1, 20), "height": rng.randint(1, 20)}
        layer = vectorio.Rectangle(pixel_shader=palette, **place, **size)
        layer.color_index = rng.randrange(colors)
    else:
        bitmap = displayio.Bitmap(6, 4, colors)
        for at in range(24):
            bitmap[at] = rng.randrange(colors)
        tiles = {"width": 2, "height": 3, "tile_width": 3, "tile_height": 2}
        layer = displayio.TileGrid(bitmap, pixel_shader=palette, **tiles, **place)
        for at in range(6):
            layer[at] = rng.randrange(4)
        layer.flip_x, layer.flip_y, layer.transpose_xy = (rng.random() < 0.2 for _ in range(3))
    layer.hidden = bool(depth) and rng.random() < 0.15
    return layer


@pytest.mark.usefixtures("pygame_display")
def test_any_groups_grids_and_rectangles_are_the_drivers_own():
    for seed in range(60):
        rng, picture = random.Random(seed), Picture(48, 48)
        display = open_display(picture)
        display.root_group = random_layer(rng)
        display.refresh()
        assert not differs(display.root_group, picture, zoom=rng.randint(1, 3)), seed


@pytest.mark.usefixtures("pygame_display")
def test_a_bitmap_or_a_palette_that_changes_is_drawn_anew():
    bitmap, palette, surface = (
        displayio.Bitmap(1, 1, 2),
        displayio.Palette(2),
        pygame.Surface((1, 1)),
    )
    grid = displayio.TileGrid(bitmap, pixel_shader=palette)
    for pixel, color in ((0, 0x110000), (1, 0x002200), (1, 0x000033), (0, 0x110000)):
        bitmap[0], palette[pixel] = pixel, color
        compose(grid, surface, (0, 0), 1)
        assert bytes(surface.get_at((0, 0))[:3]) == color.to_bytes(3, "big")


def test_no_frame_shows_half_a_flood_or_half_a_restart(monkeypatch):
    def flip(window):
        frames.append("".join(eyes.tiles(window_picture(), 16, 30, 15, 32)).count("_"))

    def script():
        yield key(pygame.K_SPACE)
        yield key(pygame.K_F2)
        assert frames[-1] == 480 and {covered for covered in frames if covered > 4} == {480}
        assert 4 in frames

    frames = []
    monkeypatch.setattr(Watched, "flip", flip)
    monkeypatch.setattr("minesweeper.host.desktop.front._FRAME_SECONDS", 0)
    monkeypatch.setattr("minesweeper.loop.navigator.Navigator._is_time_up", lambda _: True)
    walled = ["." * 30] * 14 + ["." * 28 + "**", "." * 28 + "*."]
    with open("board.txt", "w") as board:
        board.write("\n".join(walled))
    in_window(monkeypatch, script(), "--board", "board.txt")
