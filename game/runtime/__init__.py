"""What every process needs: Ctrl+C, standard streams and unexpected errors."""
