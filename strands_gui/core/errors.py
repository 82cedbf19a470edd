"""The one error that a player is meant to read."""


class InputError(ValueError):
    """Something given to the app cannot be used. The message names the cause and the remedy."""

    def __reduce__(self) -> tuple[object, ...]:
        """Another process gets the message alone: some kinds take other arguments, and one holds a whole picture."""
        return InputError, (str(self),)


OUT_OF_MEMORY = "There was not enough memory for this one. Close other programs, or use a smaller picture or list."
