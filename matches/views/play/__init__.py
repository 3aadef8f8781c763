"""The match page, its forms and its taps."""
