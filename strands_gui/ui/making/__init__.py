"""Under File > New: making a puzzle of any game, and practice."""
