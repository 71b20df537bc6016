"""Who may do what: keys, their rights, and the caller that holds one."""
