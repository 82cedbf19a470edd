"""NYT Strands: cover the grid with theme words and a spangram."""
