"""The database: its schema, its SQL, and the search index that is kept in memory."""
