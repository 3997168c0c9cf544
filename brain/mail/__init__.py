"""Sending an approved message by SMTP."""
