"""`make bench`: evsum beside its peers, and evsum on small and large inputs."""
