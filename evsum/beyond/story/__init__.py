"""A story's names and events: the work that both papers leave for later.

An event is a source sentence, with spans for who, action and whom. Read in this order:

    names, mentions, entities   names, and which of them mean one thing
    quotations, clauses         the verbs that the text vouches for
    roles, doubts               who did what to whom, and when not to say
    dates, setting              when and where
    reports, events             each report of an event, and all of them as one
    ranking, covering           Xu's graph over the events, and the system `events`
    stories, timeline           what `evsum.story` returns
"""
