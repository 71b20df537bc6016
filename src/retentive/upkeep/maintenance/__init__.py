"""The steps that keep a store useful as it ages."""
