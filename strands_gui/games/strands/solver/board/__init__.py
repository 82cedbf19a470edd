"""The board as the solver sees it, and a word in its place on it."""
