"""What can happen in a pass of the loop. Views are promised these very words."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Final

READY: Final = "ready"  # The first screen that takes a choice is drawn.
START: Final = "start"  # A game is begun or resumed.
REVEAL: Final = "reveal"
FLAG: Final = "flag"
HINT: Final = "hint"  # One is drawn.
WON: Final = "won"
LOST: Final = "lost"
COUNTED: Final = "counted"  # A finished game's figures are known.
NEW_BEST: Final = "new best"
SAVED: Final = "saved"  # Its result is stored.
