"""The Drowned Chapel."""
