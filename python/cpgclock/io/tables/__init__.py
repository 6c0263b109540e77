"""The role of each row and column of a table."""
