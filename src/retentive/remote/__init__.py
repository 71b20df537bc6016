"""The client of a server, and the table of operations that the two share."""
