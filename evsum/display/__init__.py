"""Pictures and tables, for the notebooks, the report and the command line alike."""
