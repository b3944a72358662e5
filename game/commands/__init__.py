"""The command line, headless play and simulation."""
