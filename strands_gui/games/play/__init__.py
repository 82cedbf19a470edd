"""One way to play every game: guess, verdict and hint."""
