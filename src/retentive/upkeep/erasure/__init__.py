"""Erasure: what goes takes with it everything derived from it."""
