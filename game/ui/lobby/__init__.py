"""Where a table gathers."""
