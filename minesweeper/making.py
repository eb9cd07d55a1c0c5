"""Joins a maker's own views and inputs to the loop. Only loaded if code.py has some."""

from __future__ import annotations

from minesweeper.actions import HINT, PAYLOAD_SHIFT, POINT, UP
from minesweeper.clock import since
from minesweeper.report import SetupError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from minesweeper.game import Game
    from minesweeper.interfaces import View
    from minesweeper.loop.app import App
    from minesweeper.play.run import Run
    from minesweeper.scene import Screen
    from minesweeper.screens.game.play import Play


class Scene:
    """What a maker's view reads. It is the same object in every pass, so it can be kept."""

    def __init__(self, app: App) -> None:
        self._app = app
        self.option = app.option
        self.events: Sequence[str] = ()
        self.game: Game | None = None  # From the start of a game until the menu.
        self.level: str | None = None
        self.ms = 0
        self.cursor: tuple[int, int] | None = None  # None unless the game's board is on screen.
        self.waiting = False  # Whether that board has dealt with every press, and takes a move.

    @property
    def screen(self) -> Screen:
        """The board or page on show. To keep it here would keep a closed screen's code loaded."""
        return self._app.screen


class Queue:
    """Takes a maker's actions. It checks each at once, so that a fault names the maker's line."""

    def __init__(self, scene: Scene, app: App) -> None:
        self._scene = scene
        self._actions = app.queue

    def put(self, action: int) -> None:
        """Press a button, or flick the stick."""
        if type(action) is not int or not UP <= action <= HINT:
            names = "actions.REVEAL, FLAG, RESET, HINT, UP, DOWN, LEFT or RIGHT"
            raise ValueError(f"queue.put takes {names}, not {repr(action)}")
        self._actions.put(action)

    def point(self, row: int, col: int) -> None:
        """Move the cursor to a cell. This does nothing unless the game's board is on screen."""
        if self._scene.game and self._scene.cursor:
            self._actions.put(POINT | self._scene.game.grid.index(row, col) << PAYLOAD_SHIFT)


class _Director:
    """Brings the scene up to date in each pass, before any of the maker's parts has its turn."""

    scene: Scene
    queue: Queue

    def __init__(self) -> None:
        self.run: Run | None = None
        self.now = 0  # Unlike the loop's ticks, this never wraps.
        self._ticks = -1

    def update(self, app: App, now: int) -> None:
        if self._ticks < 0:
            self.scene, self._ticks = Scene(app), now
            self.queue = Queue(self.scene, app)
        self.now += max(0, since(self._ticks, now))
        self._ticks = now
        scene, screen = self.scene, app.screen
        scene.events = tuple(app.events) if app.events else ()
        if hasattr(screen, "started"):  # To import Play would keep its code in the heap.
            board: Play = screen  # type: ignore[assignment]
            self.run, scene.game, scene.level = board.run, board.game, board.name
            row, col, at = board.cursor // board.cols, board.cursor % board.cols, scene.cursor
            if not at or at[0] != row or at[1] != col:  # A quiet pass must not allocate.
                scene.cursor = (row, col)
            scene.waiting = not (board.game.over or board.job or board._guard_ms or len(app.queue))
        else:
            scene.cursor, scene.waiting = None, False
            if getattr(screen, "is_home", False):
                self.run = scene.game = scene.level = None
        scene.ms = self.run.ms if self.run else 0

    def close(self) -> None:
        """Nothing is held."""


class _Part:
    """Gives one view or input its turn, once in each pass.

    The rig's own inputs are also polled in the midst of drawing, where the stack is short.
    """

    def __init__(self, director: _Director, part: object, method: str, closes: bool) -> None:
        self._director = director
        self._part = part
        self._method = method
        self._closes = closes
        self._call = getattr(part, method)
        self._work = [bytearray()]

    def update(self, app: App, now: int) -> None:
        director, run = self._director, self._director.run
        if run:
            # The game's own work arrays may be in use by a flood or a hint that is under way.
            work, run.game.work = run.game.work, self._work
        try:
            self._call(director.queue if self._method == "poll" else director.scene, director.now)
        except TypeError as error:
            if _never_started(error):
                raise SetupError(_needs(self._part, self._method)) from None
            raise
        finally:
            if run:
                run.game.work = work
        if run and self._work[0]:  # Only a hint, a verdict or the odds would have filled it.
            self._work[0] = bytearray()
            if not run.game.over:
                run.take_hint()

    def close(self) -> None:
        if self._closes and hasattr(self._part, "close"):
            self._part.close()


def _needs(part: object, method: str) -> str:
    first = "queue" if method == "poll" else "scene"
    return f"{type(part).__name__} needs a method {method}(self, {first}, now)"


def _never_started(error: TypeError) -> bool:
    """Whether the call itself was refused, so that no line of the maker's is to blame."""
    import traceback

    lines = "".join(traceback.format_exception(error)).split("\n")
    return sum(line.startswith("  ") and line[2] != " " for line in lines) < 2  # One to a frame.


def views_for(views: object, inputs: object) -> list[View]:
    """What the loop must update to serve `run`'s arguments. Raises SetupError for wrong ones."""
    director = _Director()
    served: list[object] = [director]
    known: list[object] = []  # One object may be in both lists, and is closed only once.
    for name, parts, method in (("views", views, "update"), ("inputs", inputs, "poll")):
        if not isinstance(parts or (), (list, tuple)):
            raise SetupError(f"{name} must be a list; write run({name}=[...])")
        for part in parts or ():  # type: ignore[attr-defined]
            if isinstance(part, type):
                raise SetupError(f"{name} has the class {part.__name__}; write {part.__name__}()")
            if not callable(getattr(part, method, None)):
                raise SetupError(f"to be in {name}, {_needs(part, method)}")
            served.append(_Part(director, part, method, part not in known))
            known.append(part)
    return served  # type: ignore[return-value]  # The scene that they are given is the App.
