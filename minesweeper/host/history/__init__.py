"""Every game that was finished on this computer, whether or not its replay is still kept."""
