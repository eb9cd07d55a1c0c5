"""The game's own fonts, and how pages and notes are set in them."""

import shutil

import eyes
import pytest
from note_rigs import LONG, PANELS, layer_of, say, switched_on, take_up
from starting import run_until_it_halts

from minesweeper.report import wrap_keys
from minesweeper.scene import SAFE
from minesweeper.screens.dialog import Dialog

LETTERS = "".join(filter(str.isalpha, map(chr, range(0xC0, 0x100)))) + "Œœ¿¡«»"
KEYS = "2/3   REVEAL: next"
WHITE, TEAL = (248, 248, 248), (0, 128, 128)


def open_page(console, build):
    page = type("Sample", (Dialog,), {"build": build})
    console.app.navigator.open(lambda: page(console.app.context, "Sample"))
    console.wait(30)


def behind(console, text):
    x, y = eyes.find_text(console.picture(), text)
    return tuple(level & 0xF8 for level in console.picture().getpixel((x - 1, y + 2)))


@pytest.mark.parametrize("font", ["bold", "small"])
def test_every_letter_has_a_shape_of_its_own(font):
    height = {"bold": 13, "small": 10}[font]
    with eyes.Image.open(eyes.ROOT / "assets" / f"font_{height}.bmp") as sheet:
        width, shapes = sheet.width // 32, {}
        for letter in LETTERS + "".join(map(chr, range(33, 127))).replace("0", ""):
            row, col = divmod(eyes._LETTERS.index(letter), 32)
            box = (col * width, row * height, (col + 1) * width, (row + 1) * height)
            assert shapes.setdefault(sheet.crop(box).tobytes(), letter) == letter


@pytest.mark.parametrize("name", ["240x320", "160x128"])
def test_accents_are_loaded_only_when_a_page_needs_them(build, name):
    console = switched_on(build, name)
    lines = [LETTERS[at : at + 20] for at in range(0, len(LETTERS), 20)]
    before = layer_of(console).look.font.height
    open_page(console, lambda page: [page.add(line) for line in [*lines, "5 € ½ 雷 x"]])
    assert all(map(console.shows, lines)) and console.shows("5 ? ? ? x")
    assert layer_of(console).look.font.height == 2 * before


def test_an_accent_can_come_onto_a_note_that_is_up(console):
    take_up(console, 9, 9, 10, 3)
    say(console, "The cell is safe.", {40: SAFE})
    say(console, "La case est sûre.", {40: SAFE})
    assert console.shows("La case est sûre.")


@pytest.mark.parametrize(
    ("damage", "words"),
    [
        (None, "is missing"),
        (lambda data: data[:-40], "is cut short"),
        (lambda data: data[:28] + b"\4" + data[29:], "must have just two colours"),
        (lambda data: data[:54] + data[58:62] + data[54:58] + data[62:], "must have its dark"),
    ],
)
def test_a_font_that_cannot_serve_is_named_on_a_page_that_has_letters(build, damage, words):
    console = build()
    (console.folder / "assets").unlink()
    font = shutil.copytree(eyes.ROOT / "assets", console.folder / "assets") / "font_13.bmp"
    if damage:
        font.write_bytes(damage(font.read_bytes()))
    else:
        font.unlink()
    run_until_it_halts(console)
    assert console.lines[0].startswith("assets/font_13.bmp " + words)
    first_line = console.picture().crop((8, 26, 232, 41)).convert("L")
    assert first_line.histogram()[0] > 200


def test_prose_is_set_closer_than_choices_and_main_rows_stand_out(console):
    def build(page):
        for label in ("First", "Second"):
            page.add(label, "", list)
        page.set_apart()
        page.add("Third", "", list)
        page.add_text("Prose " + "x" * 26 + " follows")

    open_page(console, build)
    first, second, third, prose, follows = (
        eyes.find_text(console.picture(), word)[1]
        for word in ("First", "Second", "Third", "Prose", "follows")
    )
    assert (second - first, third - second, follows - prose) == (20, 26, 15)
    assert behind(console, "Second") == WHITE != behind(console, "Third")


@pytest.mark.parametrize("name", PANELS)
def test_a_notes_keys_have_a_strip_of_their_own(build, name):
    console = switched_on(build, name)
    board = take_up(console, 9, 9, 10, 3)
    board.keys = KEYS
    say(console, "The boxed 1 proves it.", {board.cursor: SAFE})
    if name == "128x32":  # They come with the last of the words.
        console.skip(layer_of(console).note._ms)
    assert console.shows("it.") and console.shows("2/3")
    assert behind(console, "next") == ((0, 0, 0) if layer_of(console).look.mono else TEAL)


def test_the_longest_hint_and_its_keys_hide_no_cell_of_beginner(console):
    board = take_up(console, 9, 9, 10, 3)
    board.keys = KEYS
    say(console, LONG)
    assert console.shows(KEYS) and console.shows("below it.")
    assert console.tiles() == console.true_tiles()


def test_a_note_sits_by_a_small_board(console):
    take_up(console, 4, 7, 3, 3)
    say(console, "Open the safe cell.")
    foot = eyes.corner((240, 320), 4, 7, 24)[1] + 4 * 24
    assert 0 < eyes.note_box(console.picture())[1] - foot <= 12


@pytest.mark.parametrize(
    ("columns", "lines"),
    [
        (18, [KEYS]),
        (17, ["2/3  REVEAL: next"]),
        (16, ["2/3", "REVEAL: next"]),
        (9, ["2/3", "REVEAL:", "next"]),
    ],
)
def test_a_narrow_strip_breaks_between_its_items(columns, lines):
    assert wrap_keys(KEYS, columns) == lines


def test_a_note_that_must_hide_rows_takes_the_empty_room_first(console):
    board = take_up(console, 16, 16, 40, 3)
    board.keys, board.cursor = KEYS, 250
    say(console, LONG, {250: SAFE})
    assert layer_of(console).note.area[1] > 240 and not layer_of(console).note.hides(250)
