"""From a Strands puzzle to its ranked answers. docs/developers/strands-solver.md explains the method."""
