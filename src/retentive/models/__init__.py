"""Embedders, the reranker and the curators."""
