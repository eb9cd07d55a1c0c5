"""The coach, as far as a lesson may use it: no proof here needs a later lesson."""

from __future__ import annotations

from micropython import const

from minesweeper.coach import Advice, judging, percent
from minesweeper.game.cells import COUNT, FLAGGED, REVEALED
from minesweeper.language import _
from minesweeper.lessons import BEST_GUESS, CHORD, game_of
from minesweeper.logic import ONE_NUMBER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from minesweeper.lessons import Task
    from minesweeper.logic import Position, Verdict
    from minesweeper.play.run import Move


_ROOM = const(115)  # Characters in a note.


def hinting(task: Task, cell: int, buttons: tuple[str, str, str]) -> Generator[None, None, Advice]:
    """Explain `cell` if it is one of the task's mines, or else the next move, in steps."""
    if cell not in task.mines:
        cell = task.left()[0]
        for near in task.cells_round(cell, REVEALED) if task.lesson.way == CHORD else ():
            if task.allows("chord", near):
                advice = _on_chord(
                    task, near, _("The boxed {0} has all its flags, so chord on it.")
                )
                advice.safe = task.cells_round(near, 0)
                return advice
    verdict, position = yield from _judging(task, cell)
    if not position:
        return _on_risk(task, cell, verdict, _("Open a striped cell: they have the least risk."))
    from minesweeper.coach.words import on_hint

    return on_hint(position, verdict.hint, (), buttons if cell in task.targets else ())


def refusal(task: Task, move: Move, cell: int) -> Generator[None, None, Advice]:
    """Why a move that the task does not allow was not made. In steps."""
    if task.game.cells[cell] & REVEALED:
        if move == "flag" or task.lesson.way != CHORD or not task.cells_round(cell, 0):
            return Advice(_("That cell is open already. Try a covered one."))
        text = _("No chord: the boxed {0} still lacks a flag, so the stripes hide a mine.")
        advice = _on_chord(task, cell, text)
        advice.shared = task.cells_round(cell, 0)
        return advice
    verdict, position = yield from _judging(task, cell)
    finding = _("Not flagged: it is safe.") if move == "flag" else _("Not opened: it is a mine!")
    if position:
        from minesweeper.coach.proof import Proof
        from minesweeper.coach.words import on_proof

        return on_proof(Proof(position, verdict.hint), finding, _ROOM)
    if task.lesson.needs == BEST_GUESS and move == "reveal":
        return _on_risk(task, cell, verdict, finding)
    advice = Advice(finding + " " + _("Try a cell that the numbers prove."))
    (advice.safe if move == "flag" else advice.mines).append(cell)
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


def _on_risk(task: Task, cell: int, verdict: Verdict, opening: str) -> Advice:
    """Stripes the cells that touch the same numbers as this one, and so share its risk."""
    advice, risk = Advice(), verdict.risk or 0
    advice.cell, advice.clues = cell, task.cells_round(cell, REVEALED)
    advice.shared = [
        index
        for index, other in enumerate(task.game.cells)
        if not other & REVEALED and task.cells_round(index, REVEALED) == advice.clues
    ]
    size, advice.uses_count = len(advice.shared), not advice.clues
    count = _("The stripes have mines in {0} of {1} cells, or {2}.")
    advice.text = opening + " " + count.format(round(risk * size), size, percent(risk))
    return advice


def _on_chord(task: Task, number: int, text: str) -> Advice:
    """Boxes a number, and puts its figure in the `text`."""
    advice = Advice(text.format(task.game.cells[number] & COUNT))
    advice.cell, advice.clues = number, [number]
    return advice
