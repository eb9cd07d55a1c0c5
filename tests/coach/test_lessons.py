"""The lessons: what each position needs, and playing them through."""

import random
import re
from itertools import pairwise

import eyes
import pytest
import rigs
from checker import Seen
from stories import at_menu

from minesweeper import lessons
from minesweeper.game.cells import COUNT, FLAGGED, MINE, REVEALED
from minesweeper.host.desktop.file_store import FileStore
from minesweeper.lessons.answers import hinting, refusal
from minesweeper.lessons.course import LESSONS
from minesweeper.lessons.pictures import PICTURES
from minesweeper.lessons.positions import Exercise, drift
from minesweeper.records import LESSONS_DONE
from minesweeper.records.book import RecordBook
from minesweeper.report import wrap
from minesweeper.views.tiles import GLYPHS, MARKED, tile_at

EACH = pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.title)


def finished(job):
    try:
        while True:
            next(job)
    except StopIteration as stop:
        return stop.value


def task_of(lesson, drawing):
    exercise = Exercise(lesson, drawing)
    finished(exercise.set_up())
    return exercise.task()


def needs_just_what_it_teaches(lesson, drawing):
    exercise = Exercise(lesson, drawing)
    finished(exercise.set_up())
    game = exercise.game
    targets = [divmod(cell, game.cols) for cell in exercise.targets]
    assert targets and exercise.suits()
    if lesson.needs == lessons.BEST_GUESS:
        verdicts = {cell: game.judge(*cell) for cell in Seen(game).covered}
        lowest = min(verdict.risk for verdict in verdicts.values())
        assert {cell for cell in verdicts if verdicts[cell].risk == lowest} == set(targets)
        assert verdicts[targets[0]].kind == "forced guess"
        return
    hint = game.hint(safe_only=True)  # The simplest way to a safe cell.
    assert Seen(game).proves(hint.cell, False, hint.clues, hint.mines, (), hint.uses_count)
    if lesson.needs == lessons.ONE_NUMBER:
        assert all(len(game.why(*cell).clues) == 1 for cell in targets)
        return
    proofs = [game.why(*cell) for cell in sorted(Seen(game).covered)]
    proofs = [p for p in proofs if p and (p.cell in targets or p.kind == "mine")]
    plain = {p.cell for p in proofs if len(p.clues) == 1 and not (p.safes or p.uses_count)}
    first_steps = [
        p for p in proofs if not p.safes and set(p.mines) <= plain and p.cell not in plain
    ]
    assert first_steps
    for proof in first_steps:
        assert proof.uses_count == (lesson.needs == lessons.MINE_COUNT)
        if lesson.needs == lessons.KNOWN_MINES:
            assert proof.pattern and proof.mines
        elif not proof.uses_count:
            assert proof.pattern == lesson.needs


@EACH
def test_each_lesson_needs_just_what_it_teaches(lesson):
    needs_just_what_it_teaches(lesson, lesson.drawing)


@EACH
def test_practice_deals_fresh_positions_of_the_same_kind(lesson):
    drawing, seen = lesson.drawing, []
    for seed in range(12):
        drawing = finished(drift(lesson, drawing, seed))
        needs_just_what_it_teaches(lesson, drawing)
        seen.append(tuple(sorted(Seen(lessons.game_of(drawing)).numbers.items())))
    assert len(set(seen)) >= 8 and all(one != other for one, other in pairwise(seen))


@EACH
def test_a_task_is_not_the_pictures_answer(lesson):
    task = task_of(lesson, lesson.drawing)
    answers = {
        divmod(index, len(drawing.split()[0]))
        for drawing, _ in PICTURES[LESSONS.index(lesson)]
        for index, cell in enumerate(drawing.replace(" ", ""))
        if cell in ("F" if lesson.way == lessons.FLAG else "vV")
    }
    assert not {divmod(cell, 7) for cell in task.targets} <= answers
    assert len(lesson.title + " done") <= 20


@EACH
def test_a_picture_is_true_and_marks_what_its_sentence_speaks_of(lesson):
    number = LESSONS.index(lesson)
    for drawing, text in PICTURES[number]:
        seen, rows = Seen(lessons.game_of(drawing)), drawing.split()
        letters = {cell: rows[cell[0]][cell[1]] for cell in seen.cells}
        assert not any(seen.round(cell) for cell, count in seen.numbers.items() if not count)
        is_given_away = not seen.numbers  # The first cell of a game is always safe.
        for cell in () if is_given_away else (at for at in letters if letters[at] in "vVMF"):
            uses_count = lesson.needs == lessons.MINE_COUNT
            assert seen.proves(cell, letters[cell] not in "vV", seen.numbers, uses_count=uses_count)
        for word, marks in (("boxed", "B@"), ("striped", "/%"), ("tick", "vV"), ("marked", "M")):
            assert word not in text or set(marks) & set(drawing), text
        boxed = {str(seen.numbers[cell]) for cell in letters if letters[cell] in "B@"}
        assert (
            set(re.findall(r"(?:boxed|[Tt]h(?:is|e)) (\d)\b(?!-|'s| cells)", text)[:1]) <= boxed
        ), text


@EACH
def test_each_sentence_fits_under_its_picture_on_the_160x128(lesson):
    steps = PICTURES[LESSONS.index(lesson)]
    assert all(len(wrap(text, 26)) <= 3 for _, text in steps)


def test_a_cell_that_a_picture_has_the_player_open_does_what_it_would_in_a_game():
    steps = [pair for pair in pairwise(drawing for drawing, _ in PICTURES[0]) if "V" in pair[0]]
    for before, after in steps:
        game = lessons.game_of(before)
        game.reveal(*divmod(before.replace(" ", "").index("V"), 7))
        assert game.cells == lessons.game_of(after).cells
    assert len(steps) == 2


# The lesson that teaches each, from 0.
TAUGHT_IN = {
    "flag": 1,
    "chord": 2,
    "1-1": 3,
    "1-2": 4,
    "1-2-1": 5,
    "1-2-2-1": 6,
    "counter|count of mines|the board": 8,
    "risk|guess|chance|%": 9,
}


def assert_says_nothing_later(number, text):
    for words, first in TAUGHT_IN.items():
        assert number >= first or not re.search(words, text, re.IGNORECASE), text


def assert_needs_nothing_later(number, task, advice):
    """The kind of a proof is read from the numbers that its pages box."""
    game, pages = task.game, [advice, *advice.steps]
    for page in pages:
        assert_says_nothing_later(number, page.text.removeprefix("Not flagged:"))
        assert number >= 8 or not page.uses_count
        assert all(game.cells[cell] & MINE for cell in page.mines)
        assert not any(game.cells[cell] & MINE for cell in page.safe + page.safes)
    assert len(advice.pages("hold RESET", "REVEAL", False)[0][0]) <= 115, advice.text
    clues = sorted({clue for page in pages for clue in page.clues})
    if len(clues) > 1 and (advice.safe or advice.mines) and number < 7:
        shape = "".join(sorted(str(game.cells[clue] & COUNT) for clue in clues))
        assert shape in ("11", "12", "112", "122")[: max(0, number - 2)], advice.text
        given = task_of(task.lesson, task.drawing)  # With only the flags that it starts with.
        assert not any(given.cells_round(clue, FLAGGED) for clue in clues), advice.text


@EACH
def test_no_lesson_uses_what_a_later_one_teaches(lesson):
    """Every hint and every wrong move, at each stage of the task, on fresh positions too."""
    number, drawing, buttons = LESSONS.index(lesson), lesson.drawing, ("A", "B", "X")
    for text in (lesson.title, lesson.task, *(text for _, text in PICTURES[number])):
        assert_says_nothing_later(number, text)
    assert number or not any("F" in drawing for drawing, _ in PICTURES[0])
    for seed in range(6):
        task, rng = task_of(lesson, drawing), random.Random(seed)
        game = task.game
        assert number or not any(cell & FLAGGED for cell in game.cells)
        while task.left():
            allowed = []
            for cell in [-1, *task.mines]:
                assert_needs_nothing_later(number, task, finished(hinting(task, cell, buttons)))
            for cell, byte in enumerate(game.cells):
                for move in ("chord" if byte & REVEALED else "reveal", "flag"):
                    if not task.allows(move, cell):
                        advice = finished(refusal(task, move, cell))
                        assert_needs_nothing_later(number, task, advice)
                    elif number or move != "flag":  # A proof counts any flag that is there.
                        allowed.append((move, cell))
            if lesson.needs == lessons.BEST_GUESS:
                break
            move, cell = rng.choice(allowed)
            getattr(game, move)(*divmod(cell, 7))
            assert game.state != "lost"
        drawing = finished(drift(lesson, drawing, seed))


def begin(console, title):
    """From the menu to a lesson's task."""
    console.choose("How to play", title)
    console.press("reset")


def follow_the_coach(desk):
    """By hints alone, as a learner might."""
    for _ in range(20):
        if desk.screen.state == "won":
            return
        desk.press("hint")
        if desk.note.startswith("Press F on"):
            desk.press("flag")
        elif re.search("Press Space on|so chord on|Open a striped", desk.note):
            desk.press("reveal")
        elif desk.note.startswith("The marked cell is a mine"):  # On one, a hint says why.
            desk.press("down")


def picture(desk):
    """With < after a boxed number, + for a tick, g for a marked mine and ~ for stripes."""
    screen = desk.screen
    tiles = [tile_at(screen, cell) for cell in range(len(screen.cells))]
    cells = [GLYPHS[tile] + "<" * (tile >= MARKED) for tile in tiles]
    return " ".join("".join(cells[at : at + screen.cols]) for at in range(0, 28, screen.cols))


def test_the_course_is_played_through_and_its_progress_is_kept(desk):
    desk.choose("How to play", "Reading numbers")
    for lesson, steps in zip(LESSONS, PICTURES, strict=True):
        for place in range(len(steps)):
            assert desk.keys.startswith(f"{place + 1}/{len(steps)}   Space: ")
            assert desk.screen.note == steps[place][1]
            desk.press(*["up", "right"] * ("Move to" in steps[place][1]), "reveal")
        assert desk.note.endswith(lesson.task) and desk.keys.endswith("   R: help")
        follow_the_coach(desk)
        assert desk.note.startswith("Well done!") and desk.keys == "Space: next"
        desk.press("reveal")
        desk.choose("All lessons" if lesson is LESSONS[-1] else "Next lesson")
    assert desk.boot().statistics()["Played"] == "0" and "won" not in desk.lines
    desk.choose("How to play")
    assert [row.endswith("| done") for row in desk.page[1:]] == [True] * 10 + [False]


def test_a_picture_goes_on_and_back_and_can_be_seen_again(desk):
    desk.choose("How to play", "Pattern 1-1")
    first = (picture(desk), desk.note)
    assert first == (
        "_______ ~~_____ 1<112221 .......",
        "The boxed 1 has its mine in one of the two striped cells.",
    )
    desk.press("reveal")
    assert desk.keys == "2/4   Space: next"
    desk.press("hint")
    assert picture(desk) == "_______ ~~+____ 11<12221 ......."
    desk.press("flag", "flag")
    assert (picture(desk), desk.note) == first
    desk.press("reset", "reset")
    desk.choose("See it again")
    assert (picture(desk), desk.note) == first
    desk.press("flag")
    assert desk.page[0] == "== How to play =="


def test_a_newcomer_opens_a_cell_with_one_flick_and_three_presses(desk):
    desk.press("up", "reveal", "reveal")
    assert picture(desk) == "_______ _______ _+_____ _______"
    assert desk.keys == "1/7   Space: open"
    desk.press("reveal")
    assert picture(desk) == "...1___ ...1___ ...1121 ......."


def test_the_first_lesson_starts_from_nothing(desk):
    desk.choose("How to play", "Reading numbers")
    said = " ".join([desk.note] + [desk.press("reveal") or desk.note for _ in range(7)])
    for words in ("Mines hide", "number counts", "Move to the tick", "every safe cell to win"):
        assert words in said
    desk.press("reveal")
    assert picture(desk) == "....... 1211... __g1... ___1..."
    desk.reveal(2, 1)
    assert desk.note.startswith("Right! 1 more to find.") and "g" in picture(desk)


def test_the_list_opens_on_the_first_lesson_that_is_not_done(desk):
    begin(desk, "Reading numbers")
    follow_the_coach(desk)
    desk.boot().choose("How to play")
    assert desk.page[1:3] == ["Reading numbers | done", "> Flagging mines"]


WRONG_MOVES = [
    (
        0,
        "reveal",
        (2, 2),
        "Not opened: it is a mine! The boxed 1",
        "....... 1211<... __g1... ___1...",
    ),
    (0, "reveal", (2, 0), "Not opened: it is a mine!", "....... 1211... g_g1... ___1..."),
    (0, "flag", (2, 1), "Not flagged: it is safe.", "....... 121<1... _+g1... ___1..."),
    (0, "reveal", (1, 3), "That cell is open already.", "....... 1211... __g1... ___1..."),
    (1, "flag", (0, 3), "Not flagged: it is safe. The boxed", "___+___ _32g2<g_ _11122_ _1...1_"),
    (1, "flag", (0, 6), "Not flagged: it is safe.", "______+ _32_2__ _11122_ _1...1_"),
    (
        2,
        "reveal",
        (1, 1),
        "No chord: the boxed 3 still lacks a flag",
        "~~~____ F3<11F__ 11.12__ ....1__",
    ),
    (
        4,
        "reveal",
        (2, 5),
        "Not opened: it is a mine! The boxed 1 and 2",
        "_1...1_ _211<2<2_ _____g_ _______",
    ),
    (
        9,
        "reveal",
        (0, 0),
        "Not opened: it is a mine! The stripes have mines in 2 of 8 cells",
        "~~~____ ~2<~____ ~~~____ _____1_",
    ),
]


@pytest.mark.parametrize(("number", "move", "cell", "words", "marks"), WRONG_MOVES)
def test_a_wrong_move_is_answered_with_a_picture_and_never_made(
    desk, number, move, cell, words, marks
):
    begin(desk, LESSONS[number].title)
    before = bytes(desk.screen.cells)
    getattr(desk, move)(*cell)
    assert desk.note.startswith(words) and picture(desk) == marks
    assert bytes(desk.screen.cells) == before
    follow_the_coach(desk)
    assert desk.note.startswith("Well done!")


@EACH
def test_every_safe_cell_opens_and_every_mine_is_called_a_mine(desk, lesson):
    begin(desk, lesson.title)
    for cell, byte in enumerate(bytes(desk.screen.cells)):
        if not byte & REVEALED:
            desk.reveal(*divmod(cell, 7))
            assert bool(desk.screen.cells[cell] & REVEALED) != bool(byte & MINE)
            assert ("it is a mine" in desk.screen.note) == bool(byte & MINE), desk.screen.note
            desk.press("reset")
            desk.choose("See it again")
            desk.press("reset")


@pytest.mark.parametrize(
    ("number", "move", "cell", "words"),
    [
        (0, "flag", (2, 2), "That is right too. Find a number"),
        (1, "reveal", (0, 3), "That is right too. Flag each mine"),
        (3, "reveal", (3, 0), "Right, but only by luck: nothing proved it. Find the 1-1"),
        (2, "reveal", (0, 3), "Right! "),
        (2, "flag", (1, 0), "Chord on a number"),
    ],
)
def test_a_harmless_move_is_made_and_the_lesson_goes_on(desk, number, move, cell, words):
    begin(desk, LESSONS[number].title)
    before = bytes(desk.screen.cells)
    getattr(desk, move)(*cell)
    assert desk.note.startswith(words) and bytes(desk.screen.cells) != before
    follow_the_coach(desk)
    assert desk.note.startswith("Well done!")


def test_luck_does_not_finish_a_lesson(desk):
    begin(desk, "The best guess")
    first = picture(desk)
    desk.reveal(0, 1)
    assert desk.note == "Safe, but only by luck: other cells had less risk."
    assert picture(desk) != first and desk.keys == "Space: try again"
    desk.press("reveal")
    assert picture(desk) == first and not desk.app.context.options.recall(LESSONS_DONE)


def test_moving_on_from_a_wrong_move_brings_the_task_back(desk):
    begin(desk, "The mine count")
    first = (picture(desk), desk.note)
    assert desk.note.startswith("Mines left: 1. ")
    desk.reveal(2, 0)
    assert desk.note.startswith("Not opened")
    desk.press("up")
    assert (picture(desk), desk.note) == first
    desk.press("hint", "right")
    assert desk.note.startswith("Press Space on the tick")


def test_the_first_task_leaves_all_its_board_in_view_on_the_oled(build):
    oled = build(rigs.Oled).boot()
    oled.choose("How to play", "Reading numbers")
    oled.press(*["reveal"] * (len(PICTURES[0]) + 1), "down")
    assert oled.screen.note == "" and "g" in picture(oled)


def test_the_hint_for_a_guess_counts_its_risk(desk):
    begin(desk, "The best guess")
    desk.press("hint")
    assert desk.note.endswith("the least risk. The stripes have mines in 1 of 13 cells, or 8%.")
    assert picture(desk).count("~") == 13


def test_the_best_guess_is_right_even_if_it_is_a_mine(desk):
    begin(desk, "The best guess")
    desk.reveal(1, 5)
    assert desk.note.startswith("Well done! That was the best guess, though this time it is a mine")
    assert picture(desk).split()[1] == "_2___g_"


def test_a_flag_can_be_lifted_in_the_lesson_on_flags(desk):
    begin(desk, "Flagging mines")
    desk.flag(1, 3)
    assert desk.note.startswith("Right! 1 more to find.")
    desk.flag(1, 3)
    assert desk.note.startswith("Flag each mine") and "F" not in picture(desk)


def test_a_lesson_has_a_fresh_position_a_hint_and_a_way_back_on_its_page(desk, monkeypatch):
    # About one seed in twenty gives a position that looks like the first.
    monkeypatch.setattr("os.urandom", random.Random(1).randbytes)
    begin(desk, "Pattern 1-1")
    first = picture(desk)
    desk.press("reset")
    desk.choose("Fresh position")
    fresh = picture(desk)
    desk.press("reset", "flag")
    assert picture(desk) == fresh != first
    desk.press("reset")
    desk.choose("Hint")
    assert desk.note.startswith("Press Space on the tick") and picture(desk).count("1<") == 2
    desk.press("reset")
    desk.choose("All lessons")
    desk.press("flag")
    assert desk.page[0] == "== Minesweeper =="


@pytest.mark.parametrize(
    "rig",
    [rigs.Handheld, rigs.Oled, rigs.Matrix, rigs.Terminal],
    ids=lambda rig: rig.__name__,
)
def test_a_lesson_is_finished_on_every_rig(build, rig):
    console = at_menu(build(rig))
    console.choose("How to play", "Pattern 1-1")
    console.press(*["reveal"] * 4)
    console.flag(2, 4)
    assert not console.screen.cells[18] & FLAGGED and console.screen.marks
    console.reveal(2, 4)
    console.press("reveal")
    assert console.screen.title == "Well done!"


def test_a_lesson_is_learnt_by_touch_alone(build):
    portal = build(rigs.PyPortal).boot()

    def touch(row, col, ms=60):
        field = portal.app.views[0].layer.field
        portal.touch(field.x + 24 * col + 12, field.y + 24 * row + 12, ms)

    portal.touch(160, 235)
    portal.choose("How to play", "Flagging mines")
    touch(0, 0)
    assert portal.screen.keys == "2/4   Tap the note: next"
    touch(0, 0, 500)
    assert portal.screen.keys == "1/4   Tap the note: next"
    portal.touch(*eyes.find_text(portal.picture(), "The boxed"))
    touch(3, 3)
    assert "put a flag on it." in portal.screen.note
    touch(0, 0)
    touch(0, 0)
    touch(1, 3)
    assert portal.screen.note.startswith("Not opened: it is a mine!")
    touch(1, 3, 500)
    touch(1, 5, 500)
    assert portal.shows("Well done!")


def test_the_help_names_the_marks_the_pages_and_what_a_hint_costs(desk):
    desk.choose("How to play", "Controls and hints")
    said = ""
    while desk.page[0] != "== How to play ==":
        said += " ".join(desk.page)
        desk.press("reveal")
    for words in ("ticked", "marked mine", "Boxed", "Stripes", "has pages", "Odds", "counts apart"):
        assert words in said


@pytest.mark.parametrize("rig", [rigs.Handheld, rigs.Oled])
def test_reveal_alone_leads_through_every_line_of_the_help(build, rig):
    console = at_menu(build(rig))
    console.choose("How to play", "Controls and hints")
    unseen = {"saves", "never", "Stripes", "rate."}
    while not console.shows("How to play"):
        unseen = {word for word in unseen if not console.shows(word)}
        console.press("reveal")
    assert not unseen


def test_the_first_task_leaves_its_whole_board_in_view_on_the_oled(build):
    console = at_menu(build(rigs.Oled))
    console.choose("How to play", "Reading numbers")
    console.hold("flag", 900)
    picture = console.picture()
    row = [eyes.sprite_at(picture, "tiles_mono", 8, 8 * col, 8, 2) for col in range(7)]
    assert row == [1, 2, 1, 1, 0, 0, 0] and console.shows("Find a")


def test_a_terminal_names_the_keys_of_play_only_where_they_play(build):
    console = build(rigs.Terminal).boot()
    console.choose("How to play", "Reading numbers")
    console.press("reveal")
    assert console.shows("Space: next") and not console.shows("Space: open")
    console.press("reset")
    assert console.shows("Space: open")
    console.reveal(2, 1)
    console.reveal(3, 2)
    assert console.shows("Well done!") and not console.shows("Space: open")


def test_two_windows_keep_each_others_progress(tmp_path):
    books = [RecordBook(FileStore(tmp_path / "records.bin")) for _ in range(2)]
    for book, done in zip(books, (1, 0x200)):
        book.put_numbers(LESSONS_DONE, done)
        book.write()
    assert RecordBook(FileStore(tmp_path / "records.bin")).numbers(LESSONS_DONE) == (0x201,)
