"""The commands that give a coding agent a memory: `connect`, `hook` and `sync`."""
