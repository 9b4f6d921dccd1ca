"""The Pest House."""
