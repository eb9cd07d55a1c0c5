"""Which way the stick and the touch screen lie: by the settings, or else by the records."""

from __future__ import annotations

from minesweeper.records import STICK_AXES, TOUCH_EDGES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from minesweeper.inputs.controls import Controls
    from minesweeper.play.options import Options


def calibrate(
    controls: Controls, options: Options, stick: tuple[int, ...] = (), touch: tuple[int, ...] = ()
) -> bool:
    """Store what is given, and bring `controls` up to date. False if a setting overrides it."""
    for item, found in ((STICK_AXES, stick), (TOUCH_EDGES, touch)):
        if found:
            options.remember(item, *found, urgent=True)
    edges = controls.touch_edges and (options.recall(TOUCH_EDGES) or controls.touch_edges)
    stored = (options.recall(STICK_AXES) or (0, 0, 0)) + edges
    used = tuple(own if pinned is None else pinned for own, pinned in zip(stored, controls.pinned))
    controls.stick_axes, controls.touch_edges = used[:3], used[3:]
    if options.recall(TOUCH_EDGES) or any(controls.pinned[3:]):
        controls.touch_unknown = False
    return (touch or stick) in (used[:3], used[3:])
