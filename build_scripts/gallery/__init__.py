"""Renders every scene and sheet, and strips of frames from the animations, without a window."""
