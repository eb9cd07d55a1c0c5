"""The samples of released formats."""

import json
from pathlib import Path

SAMPLES = Path(__file__).parents[1] / "samples"

BOARDS = json.loads((SAMPLES / "boards-1.json").read_text())
