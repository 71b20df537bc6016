"""Readers of other programs' files: chat exports, agent logs and ready-made memories. None touches a store."""
