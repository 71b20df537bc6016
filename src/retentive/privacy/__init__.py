"""Forgetting and erasure, with what they reach, and pauses."""
