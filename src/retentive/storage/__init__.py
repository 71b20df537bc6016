"""All SQL, by table, and the unit of work through which a scope changes."""
