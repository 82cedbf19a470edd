"""How much an answer looks like a real one, and the odds that it is."""
