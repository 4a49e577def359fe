"""A story's names and events: the work that both papers leave for later.

Read in this order. `mentions` finds names in a sentence, and `entities` joins those
that mean one thing. `asserting` finds the verbs that the text vouches for, `reports`
reads who did what to whom from each, with `phrases`, `verbs` and `dates`, and `events`
joins the reports of one event. `ranking` weighs them, and `telling` returns them.
"""
