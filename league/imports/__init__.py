"""Results, teams and opening values from other people's files."""
