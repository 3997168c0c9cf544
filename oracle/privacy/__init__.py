"""The gate, what every store must do behind it, and forgetting."""
