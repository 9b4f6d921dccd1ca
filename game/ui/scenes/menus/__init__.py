"""The scenes before a run."""
