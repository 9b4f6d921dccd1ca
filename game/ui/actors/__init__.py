"""Engravings that come off the page: cut in layers, which breathe, strike and die."""
