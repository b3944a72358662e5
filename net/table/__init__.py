"""The one authority over a table. It does no input or output."""
