"""Honest accuracy: folds, nested cross-validation, metrics and the papers' presets."""
