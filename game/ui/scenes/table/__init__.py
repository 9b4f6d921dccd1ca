"""The scenes of a run. The castle, combat and the boss all sit at the same table."""
