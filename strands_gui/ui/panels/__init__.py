"""The controls beside the picture, one panel a game."""
