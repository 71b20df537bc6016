"""Summaries, habits, documents and reflection."""
