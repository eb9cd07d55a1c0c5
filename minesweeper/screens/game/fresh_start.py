"""Where the game picks up after it has restarted for want of heap."""

from __future__ import annotations

from minesweeper.language import _
from minesweeper.play.scorekeeper import NO_ROOM

TYPE_CHECKING = False
if TYPE_CHECKING:
    from minesweeper.scene import Screen
    from minesweeper.screens.context import Context


def fresh_start(context: Context, slot: int) -> Screen:
    """Return the game saved in `slot`, about to pause, or else a page about the restart."""
    cause = _("Memory ran short, so the game restarted.")
    cure = _("If you copied .py files, use deploy or the zip.")  # Bytecode needs far less heap.
    if slot in [save[0] for save in context.scores.saved_games()]:
        run = context.scores.saved_run(slot)
        # Otherwise the code that unpacked the save would stay loaded during the game.
        context.navigator.lighten()
        from minesweeper.screens.game.play import Play

        play = Play(context, run)
        play.pause("exit", " ".join((cause, _("A review will start from here."), cure)))
        return play
    from minesweeper.screens.questions import Message

    if slot == NO_ROOM:
        return Message(
            context, _("Low memory"), cause + " " + _("There was no room to save your board.")
        )
    kept = _("Records and saved games are kept, but any other board or review is gone.")
    return Message(context, _("Low memory"), f"{cause} {kept} {cure}")
