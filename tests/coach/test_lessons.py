"""The lessons: what each position needs, and playing them through."""

import random

import pytest
import rigs
from checker import Seen
from stories import at_menu

from minesweeper import lessons
from minesweeper.game.cells import MINE, REVEALED
from minesweeper.host.desktop.file_store import FileStore
from minesweeper.lessons.course import LESSONS
from minesweeper.lessons.positions import Position
from minesweeper.lessons.practice import drift
from minesweeper.records.book import LESSONS_DONE, RecordBook

EACH = pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.title)


def finished(job):
    try:
        while True:
            next(job)
    except StopIteration as stop:
        return stop.value


def needs_just_what_it_teaches(lesson, drawing):
    position = Position(lesson, drawing)
    finished(position.set_up())
    game = position.game
    targets = [divmod(cell, game.cols) for cell in position.targets]
    assert targets and position.suits()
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
    drawing, seen = lesson.drawing, set()
    for seed in range(12):
        drawing = finished(drift(lesson, drawing, seed))
        needs_just_what_it_teaches(lesson, drawing)
        seen.add(tuple(sorted(Seen(lessons.game_of(drawing)).numbers.items())))
    assert len(seen) >= 10


def follow_the_coach(desk, title):
    """By hints alone, as a learner might."""
    for _ in range(40):
        if desk.screen.state == "won":
            return
        desk.press("hint")
        if desk.screen.cells[desk.screen.cursor] & MINE:
            desk.press("flag")
        elif title == "Chords":
            desk.reveal(*divmod(min(desk.screen.marks, key=desk.screen.marks.get), 7))
        else:
            desk.press("reveal")


def test_the_course_is_played_through_and_its_progress_is_kept(desk):
    desk.choose("How to play", "Numbers")
    for lesson in LESSONS:
        assert desk.page[0] == f"== {lesson.title} =="
        desk.choose("Try it")
        assert desk.note == lesson.task.format("Space", "F")
        follow_the_coach(desk, lesson.title)
        assert desk.note == "Well done! Space goes on"
        desk.press("reveal")
        desk.choose("All lessons" if lesson is LESSONS[-1] else "Next lesson")
    assert desk.boot().statistics()["Played"] == "0" and "won" not in desk.lines
    desk.choose("How to play")
    assert [row.endswith("| done") for row in desk.page[1:]] == [True] * 10 + [False]


def test_the_list_opens_on_the_first_lesson_that_is_not_done(desk):
    desk.choose("How to play", "Numbers", "Try it")
    follow_the_coach(desk, "Numbers")
    desk.boot().choose("How to play")
    assert desk.page[1:3] == ["Numbers | done", "> Flags"]


@pytest.mark.parametrize(
    ("title", "move", "cell", "words"),
    [
        (
            "1-2-1",
            "reveal",
            (1, 4),
            "1-2-1: the 1 can share only one mine, so the 2 needs one here",
        ),
        ("1-2-1", "flag", (1, 5), "1-2-1: the mines face the 1s, so this is safe"),
        ("1-2-1", "reveal", (0, 0), "A guess at 14% risk, while the ticked cell was safe"),
        ("1-2-1", "flag", (0, 2), "Nothing proves a mine there: its chance is 14%"),
        ("Chords", "reveal", (0, 3), "That is safe, but chord: press on the number beside it"),
        (
            "The best guess",
            "reveal",
            (3, 6),
            "A guess at 50% risk. The shaded cell was safest, at ",
        ),
    ],
)
def test_a_wrong_move_is_explained_and_undone(desk, title, move, cell, words):
    desk.choose("How to play", title, "Try it")
    before = bytes(desk.screen.cells)
    getattr(desk, move)(*cell)
    assert desk.note.startswith("Undone. " + words) and bytes(desk.screen.cells) == before
    follow_the_coach(desk, title)
    assert desk.note.startswith("Well done!")


def test_a_lesson_has_a_fresh_position_a_hint_and_a_way_back_on_its_page(desk, monkeypatch):
    # About one seed in twenty gives a position that looks like the first.
    monkeypatch.setattr("os.urandom", random.Random(1).randbytes)
    desk.choose("How to play", "1-1", "Try it")
    first = desk.text[1:5]
    desk.press("reset")
    desk.choose("Fresh position")
    fresh = desk.text[1:5]
    desk.press("reset", "flag")
    assert desk.text[1:5] == fresh != first
    desk.press("reset")
    desk.choose("Hint")
    assert desk.note.startswith(("1-1:", "As 1-1:"))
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
    console.choose("How to play", "1-1", "Try it")
    console.reveal(1, 1)
    assert not console.screen.cells[8] & REVEALED and console.screen.marks
    console.reveal(1, 2)
    console.press("reveal")
    assert console.screen.title == "Well done!"


def test_a_lesson_is_finished_by_touch(build):
    portal = build(rigs.PyPortal).boot()
    portal.touch(160, 235)
    portal.choose("How to play", "1-1")
    portal.choose("Try it")
    portal.touch(160 - 24, 136 - 12)
    assert portal.shows("Well done!")


def test_two_windows_keep_each_others_progress(tmp_path):
    books = [RecordBook(FileStore(tmp_path / "records.bin")) for _ in range(2)]
    for book, done in zip(books, (1, 0x200)):
        book.put_numbers(LESSONS_DONE, done)
        book.write()
    assert RecordBook(FileStore(tmp_path / "records.bin")).numbers(LESSONS_DONE) == (0x201,)
