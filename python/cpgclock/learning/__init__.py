"""What selectors and models share: their settings, the tuned elastic net and the panel search."""
