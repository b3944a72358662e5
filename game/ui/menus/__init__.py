"""The title, and the screens and dialogs outside a table."""
