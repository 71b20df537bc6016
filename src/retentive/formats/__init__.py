"""Readers for other programs' files: chat exports, agent logs and ready-made memories.

This package only parses. It never touches a store.
"""

from retentive.formats.items import Conversation, DateOrder, Item, Note, Problem
from retentive.formats.reader import read

__all__ = ["Conversation", "DateOrder", "Item", "Note", "Problem", "read"]
