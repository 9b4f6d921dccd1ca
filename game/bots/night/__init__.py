"""How the bots play the Long Night. They hold judgements of worth, and ask the engine what orders come to."""
