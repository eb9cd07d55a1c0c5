"""Python imports this as it starts, in every process that a test starts. See conftest.py."""

import os
import random
import sys

os.urandom = random.Random(os.environ["PROCESS_SEED"]).randbytes

if "minesweeper.host" in sys.orig_argv:
    from minesweeper.inputs.controls import Controls

    # The command's clock is real, so the moment of a press must not change the next board.
    Controls.stir = lambda controls, now: None
