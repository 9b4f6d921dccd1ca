"""What joins one run to the screen. Each service subscribes to the run's bus for itself."""
