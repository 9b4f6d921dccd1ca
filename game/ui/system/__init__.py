"""The computer around the game: its window, desktop, clipboard and spare thread."""
