"""The test cases that a clock carries, by which anyone can verify a scorer."""
