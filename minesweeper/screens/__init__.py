"""What the player is looking at, and where each action leads. No drawing happens here."""
