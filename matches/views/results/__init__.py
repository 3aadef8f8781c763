"""Results from paper, and the commissioner's corrections."""
