"""Finding what the vault holds, by words and by meaning."""
