"""Summaries for readers: one model that selects sentences and orders them together.

profile, needs, traits, figures   what the articles and their sentences show
candidates, evidence              all of that, for each candidate after a draft
defects                           the chance that a reader finds each fault
shortlist, planning               the search for the summary that reads best
writing                           from a concept matrix to that summary
"""
