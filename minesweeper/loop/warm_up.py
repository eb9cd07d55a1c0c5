"""What the app does once, as it starts: choose the first screen, and load the code that stays."""

from __future__ import annotations

from minesweeper import memory

TYPE_CHECKING = False
if TYPE_CHECKING:
    from minesweeper.interfaces import MainView
    from minesweeper.loop.app import App
    from minesweeper.scene import Screen
    from minesweeper.screens.context import Context


def first_screen(context: Context) -> Screen | None:
    """What comes before the menu, if anything."""
    if word := context.scores.take_fresh_start():
        from minesweeper.screens.game.fresh_start import fresh_start

        return fresh_start(context, word[0])
    if context.controls.touch_held or context.controls.touch_unknown:
        from minesweeper.screens.setup.touch_calibration import TouchTarget

        return TouchTarget(context)
    if context.traits.splash:
        from minesweeper.screens.menu.splash import Splash

        return Splash(context.navigator)
    return None


def warm_up(app: App, main_view: MainView) -> None:
    """A small heap keeps only the rules. A larger one keeps all that a board needs."""
    if memory.is_small():
        from minesweeper.memory.startup import shed_constructors

        context = app.context
        shed_constructors((app, app.navigator, main_view, context, context.traits))
        shed_constructors((context.options, context.scores, context.controls, context.moves))
        shed_constructors(app.inputs)
        memory.keep(_import_rules)
    else:
        memory.keep(_import_play)
        memory.keep(_import_records, for_speed=True)
        memory.keep(main_view.prepare, for_speed=True)


def _import_rules() -> None:
    import minesweeper.play.run  # noqa: F401


def _import_play() -> None:
    import minesweeper.screens.game.play  # noqa: F401


def _import_records() -> None:
    import minesweeper.play.saved_game
    import minesweeper.records.frames
    import minesweeper.records.history
    import minesweeper.records.stats  # noqa: F401
