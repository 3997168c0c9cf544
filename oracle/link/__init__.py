"""The hub's side of the link to a Brain, and the contract that both sides keep."""
