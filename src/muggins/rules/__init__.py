"""The readable authority on the rules. Standard library only."""
