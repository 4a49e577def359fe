"""The commands that show a story's events and its graph. Each returns its exit status."""
