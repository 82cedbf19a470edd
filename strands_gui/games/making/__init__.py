"""What the games’ makers share."""
