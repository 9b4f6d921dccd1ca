"""The Long Night at the table: its map, its carvings, and its fights by orders."""
