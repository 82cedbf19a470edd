"""The window's background work: opening, solving, saving and sharing."""
