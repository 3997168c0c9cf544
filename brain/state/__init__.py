"""What the Brain keeps on disk. Every call here blocks, and is durable when it returns."""
