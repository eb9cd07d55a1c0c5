"""The one loop: inputs, then the screen, then the views."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from minesweeper.interfaces import Input, View
    from minesweeper.screens.session import Session


class App:
    """Runs a session on a rig. Nothing in a pass may take long, or input would wait."""

    def __init__(
        self, session: Session, inputs: list[Input], views: list[View], clock: Callable[[], int]
    ) -> None:
        self.session = session
        self.inputs = inputs
        self.views = views
        self.queue = session.queue
        self._clock = clock

    def step(self) -> bool:
        """Make one pass. False means that there was nothing to do, so the caller may sleep."""
        now = self._clock()
        session = self.session
        for device in self.inputs:
            device.poll(self.queue, now)
        busy = session.advance(now, self._clock)
        for view in self.views:
            if view.update(session, now):
                busy = True
        session.forget_news()
        return busy or session.rest()

    def close(self) -> None:
        """Keep what the player would not want to lose, and leave the outputs tidy."""
        try:
            self.session.put_away()
        finally:
            for view in self.views:
                view.close()
