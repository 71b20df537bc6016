"""Adapters for agent frameworks, one module each. Import the one that you need."""
