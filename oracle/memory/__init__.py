"""What the hub keeps. The rest of the hub reaches it only through the privacy gate."""
