"""Every sentence of every hint is true of the cells that its page marks."""

import random
import re

import checker
import proof_reader
import pytest
from positions import all_cells, dealt, drawn, follow, is_mine

from minesweeper.coach.words import on_flagging, on_hint, on_opening
from minesweeper.game.cells import FLAGGED

BUTTONS = ("REVEAL", "FLAG", "RESET")
LONGEST = 125
PRESSES = {
    "safe": "Press REVEAL on the tick: it is safe. ",
    "mine": "Press FLAG on the marked mine. ",
    "wrong flag": "Press FLAG on the tick to unflag it: your flag was wrong. ",
}
ALL_KINDS = {"number is met", "count is met", "no more room", "last cells", "at least", "pattern"}
ALL_KINDS |= {"supposing", "every way"}


def positions(seeds):
    """Crowded games, of players who flag rightly, who flag at random too, and who never flag."""
    for seed in seeds:
        (game, near), chance = dealt((7, 8, 13), seed, False), random.Random(seed)
        while hint := game.hint(near, safe_only=seed % 3 == 0):
            yield game, hint, chance
            if game.over:
                break
            near = hint.cell
            covered = sorted(checker.Seen(game).covered)
            if hint.kind != "guess":
                follow(game, hint)
            else:
                safe = chance.choice([cell for cell in covered if not is_mine(game, cell)])
                (game.flag if game.cell(*safe) & FLAGGED else game.reveal)(*safe)
            if seed % 3 == 1 and chance.random() < 0.15 and not game.over:
                game.flag(*chance.choice(covered))


def read(game, seen, advice, hint, opening):
    """Returns the kinds of step that were met."""
    flags = {cell for cell in all_cells(game) if game.cell(*cell) & FLAGGED}
    reader = proof_reader.Reader(seen, flags, hint.cell, hint.kind == "mine")
    pages = advice.pages("hold RESET", "REVEAL", False)
    assert re.match(opening, pages[0][0])
    for place, (note, marks, _, keys) in enumerate(pages, 1):
        assert len(note) <= LONGEST, note
        assert keys.startswith(f"{place}/{len(pages)}") == (len(pages) > 1)
        marks = {divmod(cell, game.cols): mark for cell, mark in marks.items()}
        for cell, mark in marks.items():
            if mark in (proof_reader.MINE, proof_reader.TICKED, proof_reader.ALSO_TICKED):
                assert is_mine(game, cell) == (mark == proof_reader.MINE)
        if hint.kind == "mine" and not game.over:
            assert marks[hint.cell] == proof_reader.MINE
        words = re.sub(rf"^{opening}|( Press \w+ on it( to unflag it)?\.)?( \(\d+/.*)?$", "", note)
        try:
            assert place == 1 or not words.endswith(")."), "it draws no conclusion"
            reader.read(words.strip(), marks)
        except AssertionError as error:
            raise AssertionError(f"{note} {marks} {hint.cell}") from error
    assert reader.proved
    return reader.kinds


def test_a_hints_pages_say_what_to_press_and_prove_it():
    kinds = set()
    for game, hint, _ in positions(range(90)):
        if hint.kind != "guess":
            advice = on_hint(game.position(), hint, (), BUTTONS)
            kinds |= read(game, checker.Seen(game), advice, hint, PRESSES[hint.kind])
    assert kinds == ALL_KINDS


def test_a_verdicts_pages_prove_it_and_name_no_press():
    kinds = set()
    for game, _, chance in positions(range(100, 130)):
        seen = checker.Seen(game)
        cell = chance.choice(sorted(seen.covered))
        verdict = game.judge(*cell)
        advice = on_opening(game.position(), verdict)
        assert not any("Press" in step.text for step in [advice, *advice.steps])
        if verdict.kind in ("safe", "mine"):
            opening = r"The (ticked cell is safe|marked cell is a mine)\. |^That flag is right\. "
        elif advice.safe:
            opening = r"That was a guess, with \d+% risk\. The ticked cell was safe\."
        else:
            continue
        kinds |= read(game, seen, advice, verdict.hint, opening)
    assert kinds >= ALL_KINDS - {"every way"}


@pytest.mark.parametrize(
    ("board", "cell", "ending"),
    [
        ("o*. .o.", (1, 2), "so the tick is safe. Press REVEAL on it."),
        ("*.o. o.o*", (0, 1), "too few. So the tick is safe."),
        (".oo** *o.o.", (0, 3), "too many. So the cell is a mine."),
    ],
)
def test_the_last_page_says_again_what_to_press_only_if_it_has_room(board, cell, ending):
    game = drawn(*board.split())
    advice = on_hint(game.position(), game.why(*cell), (), BUTTONS)
    assert advice.steps[-1].text.endswith(ending)


def test_a_flag_on_a_guess_is_told_its_chance_of_being_right():
    game = drawn("o*", "f.")
    advice = on_flagging(game.position(), game.judge(1, 0))
    assert advice.text == "Nothing proves a mine there: the chance of one is 33%."


def test_a_loss_is_proved_from_the_board_as_it_was_before():
    losses = 0
    for game, hint, chance in positions(range(200, 290)):
        if hint.kind == "mine" and (len(hint.clues) > 1 or chance.random() < 0.1):
            seen = checker.Seen(game)
            game.reveal(*hint.cell)
            verdict = game.judge(*hint.cell)
            read(
                game,
                seen,
                on_opening(game.position(), verdict),
                hint,
                "That cell was a sure mine. ",
            )
            losses += 1
    assert losses > 30
