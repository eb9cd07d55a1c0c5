"""The coach, as far as a lesson may use it: no proof here needs a later lesson."""

from __future__ import annotations

from micropython import const

from minesweeper.coach.judging import weighing
from minesweeper.game.cells import COUNT, FLAGGED, REVEALED
from minesweeper.game.hints import ONE_NUMBER
from minesweeper.lessons import BEST_GUESS, CHORD, FLAG, NO_FLAGS, fill_in, game_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from minesweeper.coach.advice import Advice
    from minesweeper.game import Game
    from minesweeper.game.judging import Verdict
    from minesweeper.lessons.task import Task
    from minesweeper.play.run import Move


_ROOM = const(95)  # Characters in a note, before the way to go on.


def hinting(task: Task, cell: int, buttons: tuple[str, str, str]) -> Generator[None, None, Advice]:
    """Why a cell is one of the task's mines; or for any other, the next move. In steps."""
    if cell not in task.mines:
        cell = task.left()[0]
        if task.lesson.way == CHORD:
            return _on_chord(task, cell, "", buttons)
    verdict, game = yield from _judging(task, cell)
    if not game:
        advice = _on_guess(task, "reveal", cell, verdict)
        advice.cell = cell
        advice.text = fill_in("For the least risk, {0} a striped cell: ", buttons) + advice.text
        return advice
    from minesweeper.coach.advice import on_hint

    return on_hint(game, verdict.hint, (), buttons if cell in task.targets else ())


def refusal(
    task: Task, move: Move, cell: int, buttons: tuple[str, str, str]
) -> Generator[None, None, Advice]:
    """Why a move that the task does not allow was not made, and how to go on. In steps."""
    lesson, cells = task.lesson, task.game.cells
    if move == "flag" and lesson.way == NO_FLAGS:
        text = fill_in("That is for the next lesson. To open a cell, {0} it.", buttons)
        if buttons[0] == "Tap":  # The switch may have turned a tap into this.
            text += " If that fails, tap the switch at the top."
        return _say(text, task.game)
    if cells[cell] & REVEALED:
        return _on_open(task, move, cell)
    verdict, game = yield from _judging(task, cell)
    opening = "Not opened: "
    if move == "flag":
        opening = "Not lifted: " if cells[cell] & FLAGGED else "Not flagged: "
    right = verdict.kind == ("safe" if move == "reveal" else "mine")
    if right and (game or verdict.hint.rule == ONE_NUMBER) and not cells[cell] & FLAGGED:
        if lesson.way == CHORD and cell in task.targets:
            return _on_chord(task, cell, opening + "it is safe, but use a chord. ", buttons)
        finding = "safe" if move == "reveal" else "a mine"
        text = f"{opening}it is {finding}, but not the task. {fill_in(lesson.task, buttons)}"
        advice = _say(text, task.game)
        (advice.safe if move == "reveal" else advice.mines).append(cell)
    elif game:
        from minesweeper.coach.proof import Proof

        finding = "it is a mine!" if verdict.kind == "mine" else "it is safe."
        advice = Proof(game, verdict.hint).advice(opening + finding, _ROOM)
        advice.text += " Try another cell."
    else:
        advice = _on_guess(task, move, cell, verdict)
        advice.text = f"{opening}{advice.text} Try another cell."
    return advice


def _judging(task: Task, cell: int) -> Generator[None, None, tuple[Verdict, Game | None]]:
    """A cell's verdict; and if the player can follow its proof, the position that it is about.

    That is the task's first position, where moves since then have led to another kind of proof.
    """
    game = task.game
    verdict = yield from weighing(game, cell)
    hint = verdict.hint
    is_proved = hint.rule == ONE_NUMBER or (hint.pattern == task.lesson.needs and not hint.mines)
    plain = all(game.grid.index(*mine) in task.mines for mine in hint.mines) and not hint.safes
    if verdict.kind not in ("safe", "mine"):
        return verdict, None
    if is_proved and plain:
        return verdict, game
    if cell not in task.targets and cell not in task.mines:
        return verdict, None
    first = game_of(task.drawing)
    for index in task.mines:
        first.cells[index] |= game.cells[index] & FLAGGED
    return (yield from weighing(first, cell)), first


def _say(text: str, game: Game) -> Advice:
    from minesweeper.coach.advice import Advice

    return Advice(text, game)


def _on_chord(task: Task, cell: int, opening: str, buttons: tuple[str, str, str]) -> Advice:
    """Points at a number whose chord opens the cell."""
    number = next(near for near in task.cells_round(cell, REVEALED) if task.allows("chord", near))
    count = task.game.cells[number] & COUNT
    text = fill_in(f"The boxed {count} has all its flags, so {{0}} the {count}.", buttons)
    advice = _say(opening + text, task.game)
    advice.cell, advice.clues, advice.safe = number, [number], task.cells_round(number, 0)
    return advice


def _on_open(task: Task, move: Move, cell: int) -> Advice:
    """A press on an open cell, which is no chord that could be made."""
    advice = _say("That cell is open already. Try a covered one.", task.game)
    if move == "chord" and task.lesson.way not in (NO_FLAGS, FLAG):
        advice.clues, advice.shared = [cell], task.cells_round(cell, 0)
        count = task.game.cells[cell] & COUNT
        advice.text = "No chord: nothing is left to open round the boxed cell. Try another cell."
        if advice.shared:
            advice.text = f"No chord: the boxed {count} still lacks a flag, so the stripes"
            advice.text += " hide a mine. Try another cell."
    return advice


def _on_guess(task: Task, move: Move, cell: int, verdict: Verdict) -> Advice:
    """Stripes a cell that nothing taught so far proves, and boxes the numbers that touch it."""
    from minesweeper.coach.advice import percent

    advice = _say("no number touches the striped cell, so it may be safe or a mine.", task.game)
    advice.clues, advice.shared = task.cells_round(cell, REVEALED), [cell]
    if task.lesson.needs == BEST_GUESS and verdict.risk is not None:
        advice.shared = [
            index
            for index, other in enumerate(task.game.cells)
            if not other & REVEALED and task.cells_round(index, REVEALED) == advice.clues
        ]
        size = len(advice.shared)
        advice.uses_count = not advice.clues
        advice.text = f"the stripes have mines in {round(verdict.risk * size)} of {size} cells"
        advice.text += f", or {percent(verdict.risk)}."
        if move == "reveal" and cell not in task.targets:
            advice.text += " Others are safer."
    elif advice.clues:
        finding = "a mine" if move == "flag" else "safe"
        advice.text = f"no boxed number alone proves that the striped cell is {finding}."
    return advice
