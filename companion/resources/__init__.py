"""Programs that make the word tables in evsum/resources."""
