"""Answers in tiers: the folders, then a model at home, then the cloud."""
