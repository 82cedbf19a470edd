"""From a Strands puzzle to its ranked answers. docs/strands-solver.md explains the method."""
