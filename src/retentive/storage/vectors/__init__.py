"""Indexes that find the nearest vectors of a scope: pgvector's HNSW, and vector databases."""
