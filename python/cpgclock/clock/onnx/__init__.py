"""A clock as an ONNX graph."""
