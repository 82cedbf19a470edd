"""Word searches, on screen or on paper."""
