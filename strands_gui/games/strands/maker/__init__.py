"""Making a Strands board from a theme, a spangram and words."""
