"""What is kept between runs: saved puzzles, settings and the player's own words."""
