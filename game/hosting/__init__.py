"""Assembles a host from the rules, the bots and the network."""
