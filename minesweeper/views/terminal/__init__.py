"""The game as text, on any terminal."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from minesweeper.interfaces import Settings


def terminal_view(terminal: Any, settings: Settings) -> Any:
    """The plain view or the ANSI one, as the settings say."""
    if settings.get("TERMINAL") == "plain":
        from minesweeper.views.terminal.plain import PlainView

        return PlainView(terminal)
    from minesweeper.views.terminal.ansi import AnsiView

    return AnsiView(terminal, settings)
