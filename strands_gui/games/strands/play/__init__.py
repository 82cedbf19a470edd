"""Playing a Strands board: its rules, its verdicts, and its words in the record of progress."""
