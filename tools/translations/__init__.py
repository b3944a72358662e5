"""The catalogue of messages to translate, and a pseudo-language to test it with."""
