"""Marks the text that a player reads, with gettext's usual names.

A computer looks each text up as it is shown. Deploy compiles the translations in and takes these
calls out, so a board loads this module only for source files, which stay in English.
"""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gettext import NullTranslations

__all__ = ("N_", "_", "ngettext")

catalog: NullTranslations | None = None  # host/languages sets it.


def _(text: str) -> str:
    """A whole sentence or label, with blanks such as {0}. Never call this while importing."""
    return catalog.gettext(text) if catalog else text


def ngettext(one: str, many: str, count: int) -> str:
    """The form of a sentence that suits `count`."""
    if catalog:
        return catalog.ngettext(one, many, count)
    return one if count == 1 else many


def N_(text: str) -> str:  # noqa: N802
    """A text in a table. Pass it through `_` to show it, and never compare or store it."""
    return text
