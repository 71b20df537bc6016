"""One adapter for each vector database."""
