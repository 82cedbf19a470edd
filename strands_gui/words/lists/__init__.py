"""What counts as a word: the built-in list and the player's own."""
