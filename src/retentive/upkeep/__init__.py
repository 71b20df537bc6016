"""The rest of the lifecycle: erasure, maintenance, learning, and moving data in and out."""
