"""What the maker has asked of a deploy."""

from __future__ import annotations

from typing import NamedTuple


class Options(NamedTuple):
    """Each is the flag of its name."""

    rig: str | None = None
    dry_run: bool = False
    source: bool = False
    trim: bool = False
    app: bool = False
    language: str | None = None
