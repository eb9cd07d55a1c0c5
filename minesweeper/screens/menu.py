"""The first page: the levels, and the way to everything else."""

from __future__ import annotations

from minesweeper.modules import load
from minesweeper.records.book import LAST_LEVEL, SAVED_GAME
from minesweeper.screens.dialog import Dialog, best_time
from minesweeper.screens.levels import CUSTOM, LEVELS
from minesweeper.screens.screen import NORMAL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from minesweeper.screens.session import Session

# A label, and the module and class of its page, which is only loaded when it is chosen.
_PAGES = (
    ("Custom", "custom", "Custom"),
    ("High scores", "scores", "Scores"),
    ("Options", "options", "Options"),
    ("How to play", "help", "Help"),
    ("Board code", "code_entry", "CodeEntry"),
    ("Diagnostics", "diagnostics", "Diagnostics"),
)


class Menu(Dialog):
    """Opens on Continue if there is a saved game, or else on the last level played."""

    def __init__(self, session: Session) -> None:
        order = session.settings["levels"] + (CUSTOM,)
        last = (session.book.get(LAST_LEVEL) or b"\xff")[0]
        row = order.index(last) if last in order and not session.book.get(SAVED_GAME) else 0
        super().__init__(session, "Minesweeper", row)
        self.face = NORMAL
        self.caption = "No-guess boards" if session.option("NO_GUESS") else "Classic boards"
        self.footer = f"{session.buttons[0]}: choose"

    def build(self) -> None:
        session = self.session
        if session.book.get(SAVED_GAME):
            self.add("Continue", "", self._continue)
        for level in session.settings["levels"]:
            self._add_level(level)
        for label, module, name in _PAGES:
            self._add_page(label, module, name)
        if session.storage_fault:
            self.add_text(session.storage_fault)

    def back(self) -> None:
        """There is nothing behind the menu."""

    def _add_level(self, level: int) -> None:
        name, rows, cols, _ = LEVELS[level]
        value = best_time(self.session.book.stats(level, self.session.option("NO_GUESS")).best_ms)
        if self.wide:
            value = f"{rows}x{cols} {value:>7}"
        self.add(name, value, lambda: self.session.start(level))

    def _add_page(self, label: str, module: str, name: str) -> None:
        session = self.session
        self.add(label, "", lambda: session.show(load("screens." + module, name)(session)))

    def _continue(self) -> None:
        from minesweeper.screens.pause import continue_saved

        continue_saved(self.session)
