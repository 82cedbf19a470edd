"""The one error that a player is meant to read."""


class InputError(ValueError):
    """Something given to the app cannot be used. The message names the cause and the remedy."""
