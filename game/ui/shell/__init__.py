"""The program around the scenes: the frame, its guard, and the routes from scene to scene."""
