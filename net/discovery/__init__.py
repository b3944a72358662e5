"""Finding tables on the network, for the first time or again."""
