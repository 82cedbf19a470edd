"""How likely words are, and what they mean."""
