"""The stack of screens. The top one gets the actions, and a closed screen's code is unloaded."""

from __future__ import annotations

from minesweeper import memory
from minesweeper.actions import KIND, PAYLOAD_SHIFT, REPEAT
from minesweeper.clock import since
from minesweeper.scene import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from minesweeper.actions import ActionQueue
    from minesweeper.inputs.controls import Controls
    from minesweeper.screens.context import Opener
    from minesweeper.views.traits import Traits


def _make(opener: Opener) -> Screen:
    screen = opener()
    screen.opened()
    return screen


def _put_down(screen: Screen) -> None:
    screen.put_down()


class Navigator:
    """A screen only asks to go somewhere: the move is made once it has returned."""

    def __init__(
        self,
        home: Opener,
        queue: ActionQueue,
        controls: Controls,
        traits: Traits,
        clock: Callable[[], int],
    ) -> None:
        self.screen = Screen()
        self.queue = queue
        self.plans: list[Callable[[], None]] = []
        self.unseen = False  # Whether the views have yet to be shown this screen.
        self._stack: list[Screen] = []
        self._home = home
        self._controls = controls
        self._traits = traits
        self._clock = clock
        self._slice_began = 0
        self._deaf_to_repeats = False
        self._has_littered = False  # Whether a screen or a job has left garbage since `rest`.

    def go(self, opener: Opener) -> None:
        """Close every screen, and open another."""
        self.plans.append(lambda: self._open(opener, 0))

    def home(self) -> None:
        """Go to the first screen."""
        self.go(self._home)

    def open(self, opener: Opener) -> None:
        """Open a screen over this one, which waits as it is."""
        self.plans.append(lambda: self._open(opener, len(self._stack)))

    def swap(self, opener: Opener) -> None:
        """Open a screen in this one's place."""
        self.plans.append(lambda: self._open(opener, len(self._stack) - 1))

    def renew(self, opener: Opener) -> None:
        """Swap this screen for another of its kind, which needs the same code."""
        self.plans.append(lambda: self._open(opener, len(self._stack) - 1, keeps_code=True))

    def back(self, answer: int = 0) -> None:
        """Close this screen, and give the one beneath its answer. With none beneath, go home."""
        if len(self._stack) > 1:
            self.plans.append(lambda: self._close(answer))
        else:
            self.home()

    def lighten(self) -> None:
        """Unload the code that this screen's jobs and views have imported since it opened."""
        memory.let_go(len(self._stack))

    def ignore_repeats(self) -> None:
        """A direction that is still held does nothing until the next fresh press."""
        self._deaf_to_repeats = True

    def ignore_presses(self) -> None:
        """Drop the actions that are waiting."""
        while len(self.queue):
            self.queue.take()

    def deliver(self, now: int) -> bool:
        """Hand each waiting action to the screen then on top. True if any was handed over."""
        queue, pressed = self.queue, False
        self.follow_plans()
        while len(queue) and not self.screen.blocking:
            action = queue.take()
            if not action & REPEAT:
                self._deaf_to_repeats = False
            if not self._deaf_to_repeats:
                pressed = True
                self._controls.stir(now)
                self.screen.handle(action & KIND, action >> PAYLOAD_SHIFT)
                self.follow_plans()
        self._controls.hold_for_hint = self.screen.hold_for_hint
        self._controls.typing = self.screen.typing
        self._controls.roaming = self.screen.roaming
        self._controls.stick_jumps = self.screen.stick_jumps
        return pressed

    def work(self) -> None:
        """Step the screen's job for a slice of time."""
        screen, job = self.screen, self.screen.job
        assert job is not None
        if job.instead and not job.starts:
            self._traits.busy()
            self.lighten()
        self._slice_began = self._clock()
        if not job.instead:
            memory.attempt(job.advance, self._is_time_up, job.starts < 2)
        elif not memory.afford(job.advance, self._is_time_up, job.starts < 2):
            job.done = True
            job.instead()
        if job.done:
            screen.job, screen.blocking, self._has_littered = None, False, True
            if job.instead:
                self.lighten()
        self.follow_plans()

    def follow_plans(self) -> None:
        """Make the moves that were asked for."""
        while self.plans:
            self._traits.busy()
            self.plans.pop(0)()

    def rest(self) -> None:
        """There is nothing to do or to draw, so the screen may start something slow."""
        self.screen.rest()
        if self._has_littered and not self.screen.job:
            memory.rest()
        self._has_littered = False

    def put_down(self) -> None:
        """Tell every open screen that the program is ending."""
        for screen in self._stack:
            memory.attempt(_put_down, screen)

    def _is_time_up(self) -> bool:
        return since(self._slice_began, self._clock()) >= self.screen.slice_ms

    def _open(self, opener: Opener, depth: int, keeps_code: bool = False) -> None:
        del self._stack[depth:]
        self.screen = Screen()
        memory.let_go(depth + keeps_code)
        self._stack.append(memory.attempt(_make, opener))
        memory.attempt(memory.hold, depth + 1)
        self._arrive()

    def _close(self, answer: int) -> None:
        self._stack.pop()
        self.lighten()
        self._arrive()
        self.screen.returned(answer)

    def _arrive(self) -> None:
        self.screen = self._stack[-1]
        self._deaf_to_repeats = self._has_littered = self.unseen = True
