"""Each kind of thing that the hub keeps, as forgetting, exports and the replicator see it."""
