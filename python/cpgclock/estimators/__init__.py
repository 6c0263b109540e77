"""What selectors and models are built on: settings, fitted models and the elastic net."""
