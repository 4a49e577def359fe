"""A story's names and events: the work that both papers leave for later.

Read it in this order:

    mentions, forms, entities   names, and which of them mean one thing
    asserting                   the verbs that the text vouches for
    phrases, extent             the words that go with each verb
    roles, verbs                who did what to whom
    setting, dates              when and where
    clarity                     signs that a wording will not read as a fact
    reports, events             each telling of an event, and all of them as one
    retelling                   how far two events say the same in other words
    ranking, covering           Xu's graph over the events, and the system `events`
    telling, timeline, showing  what `evsum.story` returns
"""
