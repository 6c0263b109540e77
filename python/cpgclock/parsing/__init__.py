"""How people and programs spell numbers, units, and the names of sites and columns."""
