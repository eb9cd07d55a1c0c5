"""The first page: the levels, and the way to everything else."""

from __future__ import annotations

from minesweeper.language import N_, _, ngettext
from minesweeper.levels import CUSTOM, LEVELS, STANDARD
from minesweeper.records import LAST_LEVEL, LESSONS_DONE, STATS
from minesweeper.scene import NORMAL
from minesweeper.screens.dialog import Dialog, best_time, level_name, save_name

TYPE_CHECKING = False
if TYPE_CHECKING:
    from minesweeper.scene import Screen
    from minesweeper.screens.context import Context, Opener

# By the kind of board that is dealt.
_CAPTIONS = (
    N_("Play classic boards"),
    N_("Play without guessing"),
    N_("Play gentle boards"),
    N_("Play tricky boards"),
)


class Menu(Dialog):
    """Opens on Continue if there is a saved game, or else on the last level played."""

    is_home = True

    def __init__(self, context: Context) -> None:
        order = context.traits.levels + (CUSTOM,)
        last = context.options.recall(LAST_LEVEL, -1)[0]
        slots = [save[0] for save in context.scores.saved_games()]
        if context.scores.last_slot in slots:
            row = slots.index(context.scores.last_slot)
        else:
            row = order.index(last) if last in order and not slots else 0
        super().__init__(context, "Minesweeper", row)
        self._giving_up = False
        self.face = NORMAL

    def build(self) -> None:
        context = self.context
        mode = context.options.mode()
        self.caption = _(_CAPTIONS[mode])
        saves = context.scores.saved_games()
        book = context.scores.book
        known = saves or book.locked or book.unread or book.get(LESSONS_DONE)
        self._welcome = "" if known or any(map(book.get, STATS)) else _("New? See How to play")
        for slot, _level, ms in saves:
            self._add_save(slot, ms)
        if len(saves) > 2:
            self._add_page(_("Give up a saved game"), self._which_to_give_up)
        for level in self.traits.levels:
            self._add_level(level, context.scores.stats(level, mode).best_ms)
        self._add_page(_("Custom"), self._custom)
        self.set_apart()
        self._add_page(_("High scores"), self._scores)
        self._add_page(_("Options"), self._options)
        self._add_page(_("Board code"), self._code_entry)
        for label, opener in self.traits.pages or [(_("Diagnostics"), self._diagnostics)]:
            self._add_page(label, opener)
        start = _("< start here") if self.traits.columns > 23 else _("< start")
        self._add_page(_("How to play"), self._help, start if self._welcome else "")
        if self.traits.leave:
            label = _("Back to launcher") if self.traits.columns >= 16 else _("Launcher")
            self.add(label, "", self.traits.leave)
        self._fault = context.scores.fault
        if book.locked:
            self.add_text(_("Records are from a newer version"))
        elif self._fault:
            self.add_text(
                _("Records cannot be read") if book.unread else _("Records cannot be saved")
            )
            self.add_text(self._fault)
        self._stick_astray = context.controls.stick_astray
        if self._stick_astray:
            self.add_text(_("Stick ignored: it rests off centre"))

    def rebuild(self) -> None:
        super().rebuild()
        self._remark()

    def handle(self, action: int, payload: int) -> None:
        super().handle(action, payload)
        self._remark()

    def tick(self, ms: int) -> None:
        context = self.context
        if (
            self._stick_astray != context.controls.stick_astray
            or self._fault != context.scores.fault
        ):
            self.rebuild()

    def returned(self, answer: int) -> None:
        if answer and self._giving_up:
            self.context.scores.give_up(answer)
            self.selected = 0
        self._giving_up = False
        self.rebuild()

    def back(self) -> None:
        """There is nothing behind the menu."""

    def _remark(self) -> None:
        """Say what Standard is while it is selected. Otherwise, point a newcomer to the lessons."""
        traits, self.note = self.traits, self._welcome
        self.footer = (_("{0}: choose").format(traits.buttons[0]) + "   " + self.note).strip()
        if self.selected == self._standard_row:
            self.footer = (
                _("Expert in other programs") if traits.columns > 23 else _("Expert elsewhere")
            )
            if traits.mono:  # It has no footer.
                self.note = self.footer

    def _add_save(self, slot: int, ms: int) -> None:
        context = self.context
        name = save_name(
            context.scores.book.get(slot), ms, self.traits.columns - len(_("Continue")) - 1
        )
        self.add(_("Continue"), name, lambda: context.play_saved(slot))

    def _add_level(self, level: int, best_ms: int) -> None:
        """Add a level's row, with the most that fits beside its name."""
        name, (rows, cols, mines) = level_name(level), LEVELS[level][1:]
        size, best = f"{cols}x{rows}", best_time(best_ms)
        more = size + ", " + ngettext("{0} mine", "{0} mines", mines).format(mines)
        if level == STANDARD:
            self._standard_row, more = len(self.rows), _("{0}, usual Expert").format(size)
        if best_ms:
            record = _("best {0}").format(best)
            forms = [f"{size}, {record}", record, f"{best} s"]
        else:
            forms = [more] if self.wide or self.traits.lines == 1 else []
        value = ([f for f in forms + [size] if len(name + f) < self.traits.columns] + [""])[0]
        self.add(name, value, lambda: self.context.play_new(level, rows, cols, mines))

    def _add_page(self, label: str, opener: Opener, value: str = "") -> None:
        self.add(label, value, lambda: self.navigator.open(opener))

    def _which_to_give_up(self) -> Screen:
        from minesweeper.screens.questions import GiveUpWhich

        self._giving_up = True
        return GiveUpWhich(self.context, in_play=False)

    def _custom(self) -> Screen:
        from minesweeper.screens.menu.custom import Custom

        return Custom(self.context)

    def _scores(self) -> Screen:
        from minesweeper.screens.menu.scores import Scores

        return Scores(self.context)

    def _options(self) -> Screen:
        from minesweeper.screens.options import OptionsPage

        return OptionsPage(self.context)

    def _help(self) -> Screen:
        from minesweeper.screens.learn.course import Course

        return Course(self.context).contents()

    def _code_entry(self) -> Screen:
        from minesweeper.screens.menu.code_entry import CodeEntry

        return CodeEntry(self.context)

    def _diagnostics(self) -> Screen:
        from minesweeper.screens.setup.diagnostics import Diagnostics

        return Diagnostics(self.context)
