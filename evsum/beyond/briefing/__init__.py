"""Summaries for readers: one model that selects sentences and orders them together.

writing      from a concept matrix to the summary; start here
shortlist    the sentences that are worth a closer look
candidates   what they hold and share; `traits` and `needs` describe each one
reader       the fitted model: how many facts each states, and the risk of each defect
planning     the search for the best summary
figures      tolls that a later report has replaced; `counts` finds them
strays       articles that are on another story
"""
