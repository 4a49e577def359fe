"""Two extractors of events, over one marking of `elements`.

Filatova & Hatzivassiloglou's is `atomic`, and Xu et al.'s is `anchored`.
"""
