"""Long and wide test runs."""
