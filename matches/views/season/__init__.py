"""The pages of a season: its table, fixtures, entries and play-offs."""
