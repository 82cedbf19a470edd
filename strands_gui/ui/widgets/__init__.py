"""Controls that know no puzzle."""
