"""The simulated inputs of the tutorials. They say nothing about accuracy on real data."""
