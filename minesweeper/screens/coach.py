"""Puts the adviser's findings on the board, and into words."""

from __future__ import annotations

from minesweeper.game.cells import COUNT, MINE, MISTAKE
from minesweeper.game.hints import FIRST_REVEAL, FRONTIER, MINE_COUNT, TWO_NUMBERS, Adviser, Hint
from minesweeper.records.run import HINTED
from minesweeper.screens.screen import CLUE, SAFE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Iterator

    from minesweeper.game import Game
    from minesweeper.screens.play import Play

_WORDS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight")
_THINKING_AFTER_MS = 400


def _percent(risk: float) -> str:
    return f"{min(99, max(1, int(risk * 100 + 0.5)))}%"


def reason(game: Game, hint: Hint) -> str:
    """Why the hint holds, in one short line."""
    if hint.kind == "guess":
        if hint.risk is None:
            return "Undecided: too much to count"
        return f"Guess: safest here, {_percent(hint.risk)} risk"
    if hint.rule == FIRST_REVEAL:
        return "The first reveal is always safe"
    finding = "this is a mine" if hint.kind == "mine" else "this is safe"
    if hint.kind == "wrong flag":
        finding = "wrong flag"
    if hint.rule == MINE_COUNT:
        return "By the mine count, " + finding
    if hint.rule == FRONTIER:
        return "By these numbers, " + finding
    number = game.cell(*hint.clues[0]) & COUNT
    if hint.rule == TWO_NUMBERS:
        return f"By this {number} and {game.cell(*hint.clues[1]) & COUNT}, {finding}"
    if hint.kind == "mine":
        return f"This {number} needs a mine here"
    if hint.kind == "wrong flag":
        return f"Wrong flag: this {number} is already full"
    return f"This {number} already touches {_WORDS[number]} mine" + ("" if number == 1 else "s")


def hinting(play: Play) -> Iterator[None]:
    """Work out a hint and show it. The first request of a ranked game only gets a warning."""
    game, run = play.game, play.run
    if game.laid and not (run.unranked or play.warned_of_hints):
        play.warned_of_hints = True
        play.note = "Hints set no best time. Ask again"
        return
    can_flag = game.mines_left > 0 or not play.session.settings["cap_flags"]
    adviser = Adviser(game, play.cursor, can_flag)
    started = run.ms
    for _ in adviser.think():
        if run.ms - started > _THINKING_AFTER_MS:
            play.note = "Thinking..."
        yield
    hint = adviser.hint
    assert hint is not None
    if game.laid:
        run.unranked |= HINTED
    play.cursor = game.grid.index(*hint.cell)
    for clue in hint.clues:
        play.mark(game.grid.index(*clue), CLUE)
    if hint.kind == "safe":
        play.mark(play.cursor, SAFE)
    play.note = reason(game, hint)
    play.session.events.append("hint")


def judging(play: Play) -> Generator[None, None, str]:
    """Say whether a lost game's last move had to be a gamble, and mark a cell that was safe."""
    game = play.game
    fatal = next(
        cell for cell in game.changed if game.cells[cell] & MINE and game.cells[cell] & MISTAKE
    )
    adviser = Adviser(game, fatal, False)
    yield from adviser.think()
    hint = adviser.hint
    assert hint is not None
    if hint.kind != "guess":
        play.mark(game.grid.index(*hint.cell), SAFE)
        return "Avoidable: the tick was safe"
    risk = adviser.risk_at(fatal)
    if risk is None:
        return "Undecided: too much to count"
    if risk == 1:
        return "Avoidable: that had to be a mine"
    return f"A forced guess, at {_percent(risk)} risk"
