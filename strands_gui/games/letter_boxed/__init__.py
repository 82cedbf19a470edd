"""Letter Boxed: a chain of words that uses the twelve letters round a box."""
