"""Backups of the site and archives of one league: writing, checking and restoring them."""
