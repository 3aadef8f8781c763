"""What was read, written to a league through its actions."""
