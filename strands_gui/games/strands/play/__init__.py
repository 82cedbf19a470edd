"""Playing a board with its answer hidden: verdicts on guesses, what is shown, and progress that carries over."""
