"""Memories made from more than one message: summaries, habits, lessons and documents."""
