"""Programs that fit the package's small models."""
