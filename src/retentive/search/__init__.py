"""Reading a scope: ranked recall, exact lookups and listings."""
