"""From messages and calls to memories: extract, admit, reconcile and review."""
