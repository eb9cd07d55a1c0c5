"""Opens pins, buses and chips for the rows in parts/."""
