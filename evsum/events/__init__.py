"""Two extractors of events over one marking of elements: Filatova's in `atomic`, and Xu's in `anchored`."""
