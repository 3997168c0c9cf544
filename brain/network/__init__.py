"""How the Brain is reached: its sockets, addresses, certificates and mDNS record."""
