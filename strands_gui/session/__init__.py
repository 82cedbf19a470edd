"""The open puzzle, its edits and undo. No Qt."""
