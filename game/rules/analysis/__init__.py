"""Questions put to the engine: odds, risks and forecasts. None of them changes a run."""
