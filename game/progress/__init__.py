"""What outlasts a run: records, feats and unlocks, all worked out from history."""
