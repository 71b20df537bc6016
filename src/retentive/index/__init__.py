"""The search index in memory, its vectors, and the vector databases that follow it."""
