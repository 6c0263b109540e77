"""What users do: each function takes data and options, and returns a result that can be saved."""
