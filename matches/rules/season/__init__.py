"""The rules of a season: its schedule, its table and its play-offs."""
