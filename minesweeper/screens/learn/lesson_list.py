"""How to play: the lessons, with those that are done, and the controls."""

from __future__ import annotations

from minesweeper.language import _
from minesweeper.records import LESSONS_DONE
from minesweeper.screens.dialog import Dialog

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from minesweeper.scene import Screen
    from minesweeper.screens.context import Context


class LessonList(Dialog):
    """Opens on the first lesson that is not done."""

    def __init__(self, context: Context, titles: list[str], start: Callable[[int], None]) -> None:
        self._titles = titles
        self._start = start
        self._done = context.options.recall(LESSONS_DONE, 0)[0]  # A bit for each.
        left = [number for number in range(len(titles)) if not self._done >> number & 1]
        super().__init__(context, _("How to play"), left[0] if left else 0)

    def build(self) -> None:
        for number in range(len(self._titles)):
            self._add_lesson(number)
        self.add(_("Controls and hints"), "", lambda: self.navigator.open(self._help))

    def _add_lesson(self, number: int) -> None:
        done = _("done") if self._done >> number & 1 else ""
        self.add(self._titles[number], done, lambda: self._start(number))

    def _help(self) -> Screen:
        from minesweeper.screens.learn.help import Help

        return Help(self.context)
