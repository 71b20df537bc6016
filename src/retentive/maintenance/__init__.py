"""Scheduled work, checks and health."""
