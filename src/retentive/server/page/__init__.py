"""The page on which people see, correct and erase what is remembered. `routes.py` lists its screens."""
