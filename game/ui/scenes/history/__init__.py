"""The scenes that look back on finished runs: History, the codex and the feats."""
