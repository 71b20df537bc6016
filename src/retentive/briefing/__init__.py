"""The briefing that `context` returns: a standing part, what is open, and evidence for the task."""
