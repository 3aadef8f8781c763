"""The rules of a match: a step, a state and a cup of dice in; effects out."""
