"""From one decision to the next: setting up, what is legal, and working through the agenda."""
