"""Keeping one open puzzle's entry up to date, through corrections that change the letters it is known by."""

from strands_gui.session.carrying import carried_over
from strands_gui.session.state import State
from strands_gui.storage.history import entries


class Keeper:
    def __init__(self, as_opened: bool = False) -> None:
        """With `as_opened`, as for a saved puzzle, it and the history leave each other alone until the first edit."""
        self._as_opened = as_opened
        self._board: str | None = None
        self._digest: str | None = None  # of what was last kept; any other in the entry is another copy's work
        self._may_rename = False

    def keep(self, state: State) -> State | None:
        """Store the state. If the history knew more of these letters, give what it knew, to be carried over."""
        board, first, pictured = entries.board_of(state), self._board is None, state.picture is not None
        if board == self._board and entries.stored_digest(board) == self._digest:
            entries.keep(state)
            self._digest = entries.digest_of(state)
            return None
        earlier = entries.earlier_than(state, may_be_misread=first and pictured)
        if earlier and first and self._as_opened:
            self._board, self._digest, self._may_rename = board, entries.digest_of(state), pictured
            return None
        formerly = self._board if self._may_rename else None
        merged = carried_over(earlier, state) if earlier else state
        entries.keep(merged, formerly or (entries.board_of(earlier) if earlier else None))
        self._board, self._digest = entries.board_of(merged), entries.digest_of(merged)
        # Letters typed over an old puzzle make a new one, but those typed over a picture correct it. An old entry that
        # only a correction led to stays as well, or Undo would put the picture's bare reading in its place.
        self._may_rename = earlier is None or (pictured and (first or board == formerly))
        return earlier
