"""Pictures from the screen."""
