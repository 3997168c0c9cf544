"""How words land with this wearer: signals, the communication brief, discovery and distilling."""
