"""`python -m minesweeper` is the same as `minesweeper`."""

import sys

from minesweeper.host.cli import main

sys.exit(main())
