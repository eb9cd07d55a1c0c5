"""Games and boards as files and streams: kept games, recordings, replays and pasted boards."""
