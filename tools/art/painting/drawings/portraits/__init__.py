"""The characters that stand for players: animals for people, and toys for bots."""
