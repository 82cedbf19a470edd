"""The words that some letters make, in any order."""
