"""Files in and out: chat exports, agent logs, ready-made memories and Retentive's own export.

This package only reads and writes text. It never touches a store.
"""

from retentive.formats.items import Conversation, DateOrder, Entry, Item, Note, Problem
from retentive.formats.reader import read

__all__ = ["Conversation", "DateOrder", "Entry", "Item", "Note", "Problem", "read"]
