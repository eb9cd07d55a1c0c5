"""Plain areas, as vectorio rectangles: half a TileGrid's cost."""

from __future__ import annotations

from displayio import Group

from minesweeper.views.panel.look import LIGHT, SHADOW

try:
    from vectorio import Rectangle
except ImportError:  # A Wio Terminal's firmware has no room for it.
    from minesweeper.views.rectangle import Rectangle  # type: ignore[assignment]

__all__ = ("bevel", "box", "rectangle", "surround", "zoom_in")

TYPE_CHECKING = False
if TYPE_CHECKING:
    from displayio import Palette

    from minesweeper.views.panel.look import Area, Look


def box(look: Look, group: Group, color: int, x: int, y: int, width: int, height: int) -> None:
    """Add a plain rectangle, unless it is empty.

    Only to a group that is not showing yet: on a turned display, a board repaints
    most of the screen for a shape that is added later.
    """
    if width > 0 and height > 0:
        zoom = zoom_in(group)
        group.append(rectangle(look, color, x, y, width * zoom, height * zoom))


def zoom_in(group: Group) -> int:
    """What to multiply a rectangle's size by: a group's scale only moves a vectorio shape."""
    return 1 if group.scale == 1 or issubclass(Rectangle, Group) else group.scale


def rectangle(
    look: Look, color: int, x: int, y: int, width: int, height: int, palette: Palette | None = None
) -> Rectangle:
    """One that is in no group yet."""
    shape = Rectangle(pixel_shader=palette or look.palette, x=x, y=y, width=width, height=height)
    shape.color_index = color
    return shape


def surround(look: Look, group: Group, color: int, area: Area, hole: Area) -> None:
    """Fill an area, except for a hole: hidden pixels cost time too."""
    (left, top, across, down), (x, y, width, height) = area, hole
    box(look, group, color, left, top, across, y - top)
    box(look, group, color, left, y + height, across, top + down - y - height)
    box(look, group, color, left, y, x - left, height)
    box(look, group, color, x + width, y, left + across - x - width, height)


def bevel(look: Look, group: Group, area: Area, depth: int) -> None:
    """Add an edge just inside `area`: raised for a positive depth, sunken for a negative."""
    x, y, width, height = area
    near, far = (LIGHT, SHADOW) if depth > 0 else (SHADOW, LIGHT)
    depth = abs(depth)
    box(look, group, near, x, y, width - depth, depth)
    box(look, group, near, x, y, depth, height)
    box(look, group, far, x + depth, y + height - depth, width - depth, depth)
    box(look, group, far, x + width - depth, y, depth, height)
