"""The write path: observe, remember, curate, reconcile, correct."""
