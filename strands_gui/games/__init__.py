"""One package a game: its rules, solver and presentation."""
