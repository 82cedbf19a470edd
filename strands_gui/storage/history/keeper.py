"""Keeping one open puzzle's entry up to date, through corrections that change the letters it is known by."""

from strands_gui.session.carrying import carried_over
from strands_gui.session.state import State
from strands_gui.storage.history import entries
from strands_gui.storage.settings import Settings


def is_remembered(state: State, settings: Settings) -> bool:
    return settings.history and (state.picture is not None or not state.lacks or bool(state.progress.finished))


class Keeper:
    def __init__(self, as_opened: bool = False) -> None:
        """With `as_opened`, as for a saved puzzle, it and the history leave each other alone until the first edit."""
        self._as_opened = as_opened
        self._board: str | None = None
        self._digest: str | None = None  # of what was last kept; any other in the entry is another copy's work
        self._may_rename = False
        self._typed_over: State | None = None
        self._is_deleted = False

    def keep(self, state: State) -> State | None:
        """Store the state. If the history knew more of these letters, give what it knew, to be carried over."""
        stored = entries.stored_digest(self._board) if self._board else None
        self._is_deleted |= self._board is not None and stored is None
        left = state.typed_over if state.typed_over is not self._typed_over else None
        self._typed_over = state.typed_over
        if left and not self._is_deleted:  # its first few letters passed for corrections, which are now taken back
            self._join(left)
            self._may_rename = False
        if self._is_deleted:  # the player goes on with a board that they deleted, and has not asked for its picture
            state = state.without_picture()
        if entries.board_of(state) == self._board and stored == self._digest and not left:
            entries.keep(state)
            self._digest = entries.digest_of(state)
            return None
        return self._join(state)

    def _join(self, state: State) -> State | None:
        board, first, pictured = entries.board_of(state), self._board is None, state.picture is not None
        earlier = entries.earlier_than(state, may_be_misread=first and pictured)
        if earlier and first and self._as_opened:
            self._board, self._may_rename = board, pictured
            self._digest = entries.digest_of(state)
            return None
        formerly = self._board if self._may_rename else None
        merged = carried_over(earlier, state) if earlier else state
        entries.keep(merged, formerly or (entries.board_of(earlier) if earlier else None))
        self._board, self._digest = entries.board_of(merged), entries.digest_of(merged)
        # Letters typed over an old puzzle make a new one, but those typed over a picture correct it. An old entry that
        # only a correction led to stays as well, or Undo would put the picture's bare reading in its place.
        self._may_rename = earlier is None or (pictured and (first or board == formerly))
        return earlier
