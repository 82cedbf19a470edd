"""What stands to the left and right of the picture."""
