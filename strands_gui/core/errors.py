"""The one error that a player is meant to read."""

from strands_gui.core.text import shortened

_FAULT_CHARACTERS = 160  # for the message; the log has it all


class InputError(ValueError):
    """Something given to the app cannot be used. The message names the cause and the remedy."""

    def __reduce__(self) -> tuple[object, ...]:
        """Another process gets the message alone: some kinds take other arguments, and one holds a whole picture."""
        return InputError, (str(self),)


OUT_OF_MEMORY = "There was not enough memory for this one. Close other programs, or use a smaller picture or list."


def explained(error: BaseException) -> InputError:
    """Any error as one for the player, so that a fault of ours on one input need not end the work on others."""
    import logging

    if isinstance(error, InputError):
        return error
    if isinstance(error, MemoryError):
        return InputError(OUT_OF_MEMORY)
    logging.getLogger(__name__).error("Unexpected fault", exc_info=error)
    fault = shortened(f"{type(error).__name__}: {error}", _FAULT_CHARACTERS)
    return InputError(f"Something went wrong ({fault}). Nothing is lost. Try again, or give the puzzle another way.")
