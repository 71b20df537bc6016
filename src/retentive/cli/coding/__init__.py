"""What the commands for coding agents are made of."""
