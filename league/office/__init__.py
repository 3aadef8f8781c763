"""The commands, and the migrations of the app label `office`."""
