"""Where the game picks up after it has restarted for want of heap."""

from __future__ import annotations

from minesweeper.play.scorekeeper import NO_ROOM
from minesweeper.report import CURE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from minesweeper.scene import Screen
    from minesweeper.screens.context import Context

_CAUSE = "Memory ran short, so the game restarted. "
_MOVES_LOST = "A review will start from here. "
_RECORDS_KEPT = "Records and saved games are kept, but any other board or review is gone. "


def fresh_start(context: Context, slot: int) -> Screen:
    """Return the game saved in `slot`, about to pause, or else a page about the restart."""
    if slot in [save[0] for save in context.scores.saved_games()]:
        run = context.scores.saved_run(slot)
        # Otherwise the code that unpacked the save would stay loaded during the game.
        context.navigator.lighten()
        from minesweeper.screens.game.play import Play

        play = Play(context, run)
        play.pause("exit", _CAUSE + _MOVES_LOST + CURE)
        return play
    from minesweeper.screens.questions import Message

    if slot == NO_ROOM:
        return Message(context, "Low memory", _CAUSE + "There was no room to save your board.")
    return Message(context, "Low memory", _CAUSE + _RECORDS_KEPT + CURE)
