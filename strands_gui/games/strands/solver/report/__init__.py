"""The ranked answers as the player gets them."""
