"""A seeded, careless player at the real window. docs/development.md says how to run it."""
