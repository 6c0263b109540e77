"""The clock format: its definition, files, arithmetic and ONNX graph, and the published clocks."""
