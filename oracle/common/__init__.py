"""What hub and Brain share."""
