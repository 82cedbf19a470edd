"""The one error that a player is meant to read."""


class InputError(ValueError):
    """Something given to the app cannot be used. The message names the cause and the remedy."""


OUT_OF_MEMORY = "There was not enough memory for this one. Close other programs, or use a smaller picture or list."
