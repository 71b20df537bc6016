"""The read path: filter, score, rank, and build a context."""
