"""The coach, as far as a lesson may use it: no proof here needs a later lesson."""

from __future__ import annotations

from micropython import const

from minesweeper.coach import Advice, judging, percent
from minesweeper.game.cells import COUNT, FLAGGED, REVEALED
from minesweeper.lessons import BEST_GUESS, CHORD, FLAG, NO_FLAGS, fill_in, game_of
from minesweeper.logic import ONE_NUMBER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from minesweeper.coach import Advice
    from minesweeper.lessons import Task
    from minesweeper.logic import Position, Verdict
    from minesweeper.play.run import Move


_ROOM = const(95)  # Characters in a note, before "Try another cell." is added.


def hinting(task: Task, cell: int, buttons: tuple[str, str, str]) -> Generator[None, None, Advice]:
    """Explain `cell` if it is one of the task's mines, or else the next move, in steps."""
    why = cell in task.mines
    if not why:
        cell = task.left()[0]
    verdict, position = yield from _judging(task, cell)
    if not position or (task.lesson.way == CHORD and not why):
        return _on_hint(task, cell, verdict, buttons)
    from minesweeper.coach.words import on_hint

    return on_hint(position, verdict.hint, (), buttons if cell in task.targets else ())


def refusal(
    task: Task, move: Move, cell: int, buttons: tuple[str, str, str]
) -> Generator[None, None, Advice]:
    """Why a move that the task does not allow was not made, and how to go on. In steps."""
    flagged = task.game.cells[cell] & FLAGGED
    if task.game.cells[cell] & REVEALED or (move == "flag" and task.lesson.way == NO_FLAGS):
        return _on_press(task, move, cell, buttons)
    verdict, position = yield from _judging(task, cell)
    opening = "Not opened: " if move == "reveal" else "Not lifted: " if flagged else "Not flagged: "
    right = verdict.kind == ("safe" if move == "reveal" else "mine") and not flagged
    if position and not right:
        from minesweeper.coach.proof import Proof
        from minesweeper.coach.words import on_proof

        opening += "it is a mine!" if verdict.kind == "mine" else "it is safe."
        advice = on_proof(Proof(position, verdict.hint), opening, _ROOM)
        advice.text += " Try another cell."
        return advice
    if right and (position or verdict.hint.rule == ONE_NUMBER):
        advice = _on_right(task, move, cell, buttons)
    else:
        advice = _on_guess(task, move, cell, verdict)
        advice.text += " Try another cell."
    advice.text = opening + advice.text
    return advice


def _judging(task: Task, cell: int) -> Generator[None, None, tuple[Verdict, Position | None]]:
    """A cell's verdict; and if the player can follow its proof, the position that it is about.

    If the moves so far have led to another kind of proof, the task's first position is used.
    """
    game, position = task.game, task.game.position()
    verdict = yield from judging(position, cell)
    hint = verdict.hint
    is_proved = hint.rule == ONE_NUMBER or (hint.pattern == task.lesson.needs and not hint.mines)
    plain = all(game.grid.index(*mine) in task.mines for mine in hint.mines) and not hint.safes
    if verdict.kind not in ("safe", "mine"):
        return verdict, None
    if is_proved and plain:
        return verdict, position
    if cell not in task.targets and cell not in task.mines:
        return verdict, None
    first = game_of(task.drawing)
    for index in task.mines:
        first.cells[index] |= game.cells[index] & FLAGGED
    position = first.position()
    return (yield from judging(position, cell)), position


def _on_hint(task: Task, cell: int, verdict: Verdict, buttons: tuple[str, str, str]) -> Advice:
    """The chord that opens one of the task's cells, or why the cell is the best guess."""
    if task.lesson.way == CHORD:
        return _on_chord(task, cell, "", buttons)
    advice = _on_guess(task, "reveal", cell, verdict)
    advice.cell = cell
    advice.text = fill_in("For the least risk, {0} a striped cell: ", buttons) + advice.text
    return advice


def _on_right(task: Task, move: Move, cell: int, buttons: tuple[str, str, str]) -> Advice:
    """Answer a move that is right, but is not the task."""
    if task.lesson.way == CHORD and cell in task.targets:
        return _on_chord(task, cell, "it is safe, but use a chord. ", buttons)
    finding = "safe" if move == "reveal" else "a mine"
    text = f"it is {finding}, but not the task. {fill_in(task.lesson.task, buttons)}"
    advice = Advice(text)
    (advice.safe if move == "reveal" else advice.mines).append(cell)
    return advice


def _on_press(task: Task, move: Move, cell: int, buttons: tuple[str, str, str]) -> Advice:
    """Answer a flag before flags are taught, or a press on an open cell that makes no chord."""
    if move == "flag" and task.lesson.way == NO_FLAGS:
        text = fill_in("That is for the next lesson. To open a cell, {0} it.", buttons)
        if buttons[0] == "Tap":  # The on-screen switch may have turned a tap into a flag.
            text += " If that fails, tap the switch at the top."
        return Advice(text)
    advice = Advice("That cell is open already. Try a covered one.")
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
    advice = Advice("no number touches the striped cell, so it may be safe or a mine.")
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
    elif advice.clues and verdict.kind not in ("safe", "mine"):
        advice.text = "nothing proves whether the striped cell is safe or a mine."
    elif advice.clues:
        finding = "a mine" if move == "flag" else "safe"
        advice.text = f"no boxed number alone proves that the striped cell is {finding}."
    return advice


def _on_chord(task: Task, cell: int, opening: str, buttons: tuple[str, str, str]) -> Advice:
    """Points at a number whose chord opens the cell."""
    number = next(near for near in task.cells_round(cell, REVEALED) if task.allows("chord", near))
    count = task.game.cells[number] & COUNT
    text = fill_in(f"The boxed {count} has all its flags, so {{0}} the {count}.", buttons)
    advice = Advice(opening + text)
    advice.cell, advice.clues, advice.safe = number, [number], task.cells_round(number, 0)
    return advice
