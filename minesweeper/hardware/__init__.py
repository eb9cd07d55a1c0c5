"""Opens pins, buses and chips. Each part's module has one `connect(wiring)`."""
