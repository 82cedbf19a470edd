"""The puzzles that the player has opened, each known by its letters and kept with its progress."""
