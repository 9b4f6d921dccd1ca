"""The Forgotten Ward."""
