"""Xu et al. §3.2 and §3.3: the document graph, and PageRank over it."""
