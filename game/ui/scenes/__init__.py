"""Every screen. A scene is a list of widgets, built afresh whenever something changes."""
