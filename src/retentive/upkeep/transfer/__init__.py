"""Moving data in and out of a store."""
