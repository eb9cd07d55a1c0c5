"""The coach, as far as a lesson may use it: no proof here needs a later lesson."""

from __future__ import annotations

from micropython import const

from minesweeper.game.cells import FLAGGED, REVEALED
from minesweeper.lessons import CHORD, NO_FLAGS, game_of
from minesweeper.logic import ONE_NUMBER
from minesweeper.logic.hints import Judge

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from minesweeper.coach import Advice
    from minesweeper.lessons.task import Task
    from minesweeper.logic import Position
    from minesweeper.logic.hints import Verdict
    from minesweeper.play.run import Move


_ROOM = const(95)  # Characters in a note, before the way to go on.


def hinting(task: Task, cell: int, buttons: tuple[str, str, str]) -> Generator[None, None, Advice]:
    """Why a cell is one of the task's mines; or for any other, the next move. In steps."""
    why = cell in task.mines
    if not why:
        cell = task.left()[0]
    verdict, position = yield from _judging(task, cell)
    if not position or (task.lesson.way == CHORD and not why):
        from minesweeper.lessons import words

        return words.on_hint(task, cell, verdict, buttons)
    from minesweeper.coach.words import on_hint

    return on_hint(position, verdict.hint, (), buttons if cell in task.targets else ())


def refusal(
    task: Task, move: Move, cell: int, buttons: tuple[str, str, str]
) -> Generator[None, None, Advice]:
    """Why a move that the task does not allow was not made, and how to go on. In steps."""
    flagged = task.game.cells[cell] & FLAGGED
    if task.game.cells[cell] & REVEALED or (move == "flag" and task.lesson.way == NO_FLAGS):
        from minesweeper.lessons import words

        return words.on_press(task, move, cell, buttons)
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
    from minesweeper.lessons import words

    if right and (position or verdict.hint.rule == ONE_NUMBER):
        advice = words.on_right(task, move, cell, buttons)
    else:
        advice = words.on_guess(task, move, cell, verdict)
        advice.text += " Try another cell."
    advice.text = opening + advice.text
    return advice


def _judging(task: Task, cell: int) -> Generator[None, None, tuple[Verdict, Position | None]]:
    """A cell's verdict; and if the player can follow its proof, the position that it is about.

    That is the task's first position, where moves since then have led to another kind of proof.
    """
    game, position = task.game, task.game.position()
    verdict = yield from Judge(position, cell).judging()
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
    return (yield from Judge(position, cell).judging()), position
