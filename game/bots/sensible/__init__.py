"""A good player, who names no card and works out each one from its steps. `docs/bots.md` explains how."""
