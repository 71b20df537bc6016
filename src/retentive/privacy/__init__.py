"""Pauses and erasure."""
