"""The game as text, on any terminal."""

from __future__ import annotations

from minesweeper.language import _

TYPE_CHECKING = False
if TYPE_CHECKING:
    from minesweeper.interfaces import MainView, Terminal
    from minesweeper.views.traits import Traits


def terminal_view(terminal: Terminal, traits: Traits, plain: bool, key_help: str = "") -> MainView:
    """The plain view or the ANSI one, which shows a line of `key_help` under a board."""
    if plain:
        from minesweeper.views.terminal.plain import PlainView

        return PlainView(terminal)
    from minesweeper.views.terminal.ansi import AnsiView

    return AnsiView(
        terminal, key_help or _("{0}: open  {1}: flag  {2}: pause").format(*traits.buttons)
    )
