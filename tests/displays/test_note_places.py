"""A note keeps off the cells that it speaks of and off the HUD, on every panel."""

import random

import eyes
import pytest
from note_rigs import LONG, PANELS, act, layer_of, say, switched_on, take_up

from minesweeper.actions import HINT, PAYLOAD_SHIFT, POINT, REVEAL
from minesweeper.game.cells import COUNT, MINE, REVEALED
from minesweeper.scene import CLUE, GHOST, SAFE
from minesweeper.views.tiles import MINE_HIT, tile_at


def is_seen(console, picture, cell):
    """Whether the glass has this cell's own tile, with its mark, where the cell should be."""
    layer, board = layer_of(console), console.screen
    row, col = divmod(layer.viewport.slot_of(cell), layer.viewport.cols)
    x, y, side = layer.field.x + col * layer.size, layer.field.y + row * layer.size, layer.tiles[2]
    tile = picture.crop((x, y, x + layer.size, y + layer.size)).resize((side, side), 0)
    sheet = "tiles_mono" if layer.look.mono else f"tiles_{side}"
    if board.marks.get(cell) != CLUE:
        return row >= 0 and eyes.sprite_at(tile, sheet, side, 0, 0, 2) == tile_at(board, cell)
    if layer.look.mono:
        is_boxed = all(tile.getpixel((at, 0)) == (255, 255, 255) for at in range(3, 6))
        number = eyes.sprite_at(tile, sheet, side, 0, 0, 2) if is_boxed else None
    else:
        number = abs(eyes.clue_at(tile, side, 0, 0) or 0)  # The cursor may be over its box.
    return row >= 0 and number == board.cells[cell] & COUNT


def hud_of(console):
    layer, picture = layer_of(console), console.picture()
    left, top = (max(0, edge - 2) * layer.look.scale for edge in (layer.fit.left, layer.fit.top))
    return picture.crop((0, 0, left or picture.width, picture.height if left else top)).tobytes()


def pages(console):
    """Read the note's words in order, waiting for each page. How many pages they took."""
    count, words = 1, console.screen.note.split()
    for place, word in enumerate(words):
        if not eyes.find_text(paper(console), word):
            assert place and eyes.find_text(paper(console), "..."), (word, words)
            for _ in range(len(words)):
                count += 1
                console.skip(layer_of(console).note._ms)
                if eyes.find_text(paper(console), word):
                    break
            else:
                raise AssertionError(f"{word} never shows: {words}")
    return count


def paper(console):
    x, y, width, height = layer_of(console).note.area
    return console.picture().crop((x, y, x + width, y + height))


def check(console, hud):
    """All the marks show, unless they are spread too far for any note to miss them."""
    board, view, picture = console.screen, layer_of(console).viewport, console.picture()
    cells = [board.cursor, *board.marks]
    rows, cols = (
        max(places) - min(places) + 1 for places in zip(*(divmod(c, board.cols) for c in cells))
    )
    if max(rows, cols) > min(view.rows, view.cols, 6):
        cells = cells[:1]
    assert [cell for cell in cells if not is_seen(console, picture, cell)] == [], board.note
    assert hud_of(console) == hud
    return pages(console)


@pytest.mark.parametrize("name", PANELS)
def test_a_hint_can_be_read_and_hides_neither_its_cells_nor_the_hud(build, name):
    console, dice = switched_on(build, name), random.Random(name)
    for size in ((9, 9, 12), (24, 20, 99)):
        board = take_up(console, *size, dice.randrange(1000), dice.randrange(12))
        for _ in range(3):
            covered = [at for at, cell in enumerate(board.cells) if not cell & REVEALED]
            hud = hud_of(console)
            act(console, POINT | dice.choice(covered) << PAYLOAD_SHIFT, HINT)
            assert board.marks
            count = check(console, hud)
            assert count == 1 or min(console.picture().size) < 135, board.note
            act(console, HINT)
            check(console, hud)


@pytest.mark.parametrize("name", PANELS)
def test_a_long_note_misses_marks_in_any_part_of_the_board(build, name):
    console = switched_on(build, name)
    board = take_up(console, 9, 9, 10, 3)
    hud = hud_of(console)
    for middle in (10, 40, 70):
        board.cursor = middle
        say(console, LONG, {middle - 10: GHOST, middle: SAFE, middle + 10: GHOST})
        assert (check(console, hud) == 1) == (name not in ("128x64", "128x32"))
    say(console, "")
    picture, view = console.picture(), layer_of(console).viewport
    cells = [view.index_of(slot) for slot in range(view.rows * view.cols)]
    assert all(is_seen(console, picture, cell) for cell in cells)


def test_a_count_of_mines_all_over_the_board_is_told_whole(console):
    board = take_up(console, 16, 16, 40, 3)
    board.counting, board.cursor = True, 250
    say(console, LONG, {0: GHOST, 15: GHOST, 240: GHOST, 250: SAFE})
    assert pages(console) == 1 and is_seen(console, console.picture(), 250)


def test_a_page_that_ends_with_a_sentence_has_only_three_dots(build):
    console = switched_on(build, "128x32")
    board = take_up(console, 4, 16, 10, 3)
    say(console, "Sure. " * 20, {board.cursor: SAFE})
    assert console.shows("Sure...") and not console.shows("Sure....")


def test_the_room_beside_the_board_comes_first(console):
    take_up(console, 9, 9, 10, 3)
    say(console, LONG[:100], {40: SAFE})
    assert pages(console) == 1 and all(is_seen(console, console.picture(), c) for c in range(81))


def test_on_a_small_panel_beginner_slides_aside_and_keeps_seven_columns_in_view(build):
    console = switched_on(build, "160x128")
    take_up(console, 9, 9, 10, 3)
    say(console, LONG[:80], {40: SAFE})
    picture = console.picture()
    assert sum(is_seen(console, picture, cell) for cell in range(81)) >= 63 and pages(console) == 1


@pytest.mark.parametrize("name", ["160x128", "128x32"])
def test_a_note_moves_away_from_the_cursor(build, name):
    console = switched_on(build, name)
    board = take_up(console, 9, 9, 10, 3)
    say(console, LONG, {40: SAFE, 31: GHOST})
    for direction in ["down"] * 4 + ["right"] * 4 + ["up"] * 8 + ["left"] * 8:
        console.press(direction)
        assert is_seen(console, console.picture(), board.cursor) and console.shows("Press")


def test_among_marks_too_spread_to_miss_the_boxed_numbers_come_first(console):
    board = take_up(console, 24, 20, 99, 3)
    number = max(at for at, cell in enumerate(board.cells) if cell & REVEALED and cell & COUNT)
    board.cells[470] = board.cells[number]
    say(console, LONG, dict.fromkeys((0, 19, 460, 479), GHOST) | {470: CLUE})
    assert pages(console) == 1
    assert all(is_seen(console, console.picture(), cell) for cell in (470, board.cursor))


def test_a_verdict_never_hides_the_mine_that_was_hit(build):
    console = switched_on(build, "160x128")
    board = take_up(console, 9, 9, 10, 3)
    mine = max(at for at, cell in enumerate(board.cells) if cell & MINE)
    act(console, POINT | mine << PAYLOAD_SHIFT, REVEAL)
    board.cursor = mine - 27
    say(console, LONG)
    assert tile_at(board, mine) == MINE_HIT and is_seen(console, console.picture(), mine)


def test_a_page_waits_for_a_slow_reader_and_the_first_comes_round_again(build):
    console = switched_on(build, "128x32")
    take_up(console, 4, 16, 10, 3)
    say(console, LONG, {console.screen.cursor: SAFE})
    console.skip(3500)
    assert console.shows("Press") and console.shows("...")
    seen = [console.skip(1000) or console.shows("Press") for _ in range(14)]
    assert not seen[3] and True in seen[4:]


def test_new_words_on_the_same_paper_send_only_their_letters(console):
    take_up(console, 24, 20, 99, 3)
    say(console, "Step 1 of 3. " + LONG[:60], {250: SAFE})
    before = console.panel.pixels
    say(console, "Step 2 of 3. " + LONG[:60], {250: SAFE})
    assert console.panel.pixels - before == 7 * 13 and console.shows("Step 2")


def test_no_pass_sends_much_of_a_note(console):
    board = take_up(console, 24, 20, 99, 3)
    console.press("down")  # Blinka repaints all at the first refresh of a new picture.
    for board.note in (LONG, ""):
        busy, start = True, console.panel.pixels
        while busy:
            before = console.panel.pixels
            with console.powered():
                busy = console.app.step()
            assert console.panel.pixels - before <= 1728
        assert 240 * 34 < console.panel.pixels - start < 240 * 60
