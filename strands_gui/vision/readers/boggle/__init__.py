"""The reader of dice trays and of apps like Boggle."""
