"""What a match stores, and how it folds into a state. Nothing here rolls a die."""
