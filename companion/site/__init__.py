"""The report as a site, which Sphinx builds from the notebooks and the manual."""
