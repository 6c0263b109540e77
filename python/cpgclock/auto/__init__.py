"""The default method, which searches for a small panel and blends two models of it.

Its constants were chosen on the ten cohorts of `benchmarks/accuracy.py` and three simulated ones.
"""
