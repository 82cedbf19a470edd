"""What may be laid on a board: words, phrases, spangrams and strings that are in no list."""
