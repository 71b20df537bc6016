"""Raw history on its way in: parsing, redaction, what is new, and recording."""
