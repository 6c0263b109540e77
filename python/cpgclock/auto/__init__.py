"""The default method, which searches for a small panel and blends two models of it."""
