"""R objects, from the R package or through rpy2."""
