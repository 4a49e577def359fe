"""What the notebooks use to show code, tables and charts."""
