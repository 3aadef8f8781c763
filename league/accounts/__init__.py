"""Signing in, secret links, a league's members and the site's owner."""
