"""The page that covers a paused game."""

from __future__ import annotations

from minesweeper.language import _
from minesweeper.scene import NORMAL
from minesweeper.screens import ODDS, RESTART, RESUME, RESUME_WITH_HINT
from minesweeper.screens.dialog import Dialog, level_name

TYPE_CHECKING = False
if TYPE_CHECKING:
    from minesweeper.play.run import Run
    from minesweeper.scene import Screen
    from minesweeper.screens.context import Context


class Pause(Dialog):
    """Hides the board, and hands the player's choice back to it."""

    def __init__(self, context: Context, run: Run, remark: str, steps: bool) -> None:
        """`steps` is whether the hint on the board has more pages."""
        self._fault = context.scores.fault
        is_saved = run.slot and not self._fault
        super().__init__(context, _("Paused") if is_saved else _("Paused, not saved"))
        self._run = run
        self._remark = remark
        self._steps = steps
        self._making_room = False
        if is_saved:  # The longer title would overflow the banner that comes with a face.
            self.face, self.caption = NORMAL, level_name(run.level)
        self.footer = _("{0}: choose   {1}: resume").format(*self.traits.buttons)

    def build(self) -> None:
        cost = "" if self._run.unranked else _("no best time")
        self.add(_("Resume"), "", self.back)
        self.add(
            _("Next step") if self._steps else _("Hint"), cost, lambda: self._ask(RESUME_WITH_HINT)
        )
        self.add(_("Odds"), cost, lambda: self._ask(ODDS))
        if self.traits.zooms:
            zoom = _("on ") if self.context.options.is_on("ZOOM") else _("off")
            self.add_stepper(_("Zoom"), zoom, self._zoom)
        self.add(_("Options"), "", lambda: self.navigator.open(self._options))
        self.add(_("Restart"), "", lambda: self._ask(RESTART))
        if self._fault:
            self.add(_("Try to save again"), "", lambda: self.context.scores.write(everything=True))
        self.add(_("Menu"), "", self._leave)
        self.add("")
        if not self._run.slot:
            self.add_text(_("There is no room for another saved game. Menu asks which to give up."))
        elif self._fault:
            self.add_text(_("Not saved: {0}.").format(self._fault))
        self.add(_("Time"), f"{self._run.ms // 1000} s")
        self.add(_("Mines left"), str(self._run.game.mines_left))
        if self._remark:
            self.add("")
            self.add_text(self._remark)

    def tick(self, ms: int) -> None:
        if self._fault != self.context.scores.fault:
            self.navigator.swap(lambda: Pause(self.context, self._run, "", self._steps))

    def doze(self) -> None:
        self.selected = 0  # The press that wakes the screen may come twice.

    def back(self) -> None:
        self.navigator.back(RESUME)

    def returned(self, answer: int) -> None:
        scores = self.context.scores
        if answer and self._making_room:
            if answer > 0:
                scores.give_up(answer)
                scores.save(self._run, "exit")
            else:
                scores.count(self._run)
            self._leave()
        elif answer == ODDS:
            self._odds()
        elif answer:
            self.navigator.back(answer)
        self._making_room = False

    def _odds(self) -> None:
        """Open the odds. They show the board, so the game counts as resumed."""

        def board() -> Screen:
            from minesweeper.screens.odds import OddsBoard

            return OddsBoard(self.context, self._run)

        self.context.scores.begin(self._run)
        self.navigator.swap(board)

    def _zoom(self, by: int) -> None:
        from minesweeper.play.option_table import ZOOM

        self.context.options.change(ZOOM, not self.context.options.is_on("ZOOM"))

    def _options(self) -> Screen:
        from minesweeper.screens.options import OptionsPage

        return OptionsPage(self.context)

    def _leave(self) -> None:
        if self._run.slot or self._run.counted:
            self.context.scores.write(everything=bool(self._fault))
            self.navigator.home()
        else:
            self._making_room = True
            self.navigator.open(self._which_to_give_up)

    def _which_to_give_up(self) -> Screen:
        from minesweeper.screens.questions import GiveUpWhich

        return GiveUpWhich(self.context, in_play=True)

    def _ask(self, answer: int) -> None:
        """One missed flick or stray tap chooses the wrong row, so ask if it would cost anything."""
        if answer == RESTART or not self._run.unranked:
            self.navigator.open(lambda: self._question(answer))
        else:
            self.returned(answer)

    def _question(self, answer: int) -> Screen:
        from minesweeper.screens.questions import Confirm

        if answer == RESTART:
            return Confirm(
                self.context, _("Give this game up?"), _("Keep it"), _("Restart"), answer
            )
        title, yes = (
            (_("See the odds?"), _("Odds")) if answer == ODDS else (_("Take a hint?"), _("Hint"))
        )
        return Confirm(self.context, title, _("No: go back"), yes, answer, _("no best time"))
