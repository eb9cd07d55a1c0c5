"""The contrast and colours of the tiles, in every theme."""

import eyes
import pytest


def test_the_colour_blind_palette_has_no_green_or_red_numbers(build):
    colors = []
    for on in (0, 1):
        console = build(COLOR_BLIND=on).boot()
        console.choose("Diagnostics", "Test grid")
        colors.append({color for _, color in console.picture().crop((24, 48, 216, 72)).getcolors()})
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


def contrast(one, other):
    def light(color):
        red, green, blue = ((level / 255) ** 2.2 for level in color)
        return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05

    return max(light(one), light(other)) / min(light(one), light(other))


@pytest.mark.parametrize("dark", [0, 1])
@pytest.mark.parametrize("color_blind", [0, 1])
def test_every_theme_tells_covered_from_open_and_lit_from_unlit(build, dark, color_blind):
    console = build(DARK=dark, COLOR_BLIND=color_blind).boot()
    console.start("Expert")
    tiles = "".join(console.true_tiles())
    console.go(0, 0)
    picture = console.picture()

    def tile(index):
        x, y = index % 20 * 12, 32 + index // 20 * 12
        return picture.crop((x, y, x + 12, y + 12))

    covered, blank = tile(tiles.rindex("_")), tile(tiles.index("."))
    assert contrast(covered.getpixel((6, 6)), blank.getpixel((6, 6))) > 1.7
    assert tile(0).tobytes() == covered.tobytes()  # Under the cursor.
    reds = sorted({color for _, color in picture.crop((8, 4, 47, 27)).getcolors()})
    assert len(reds) == 2 and contrast(*reds) > 4
