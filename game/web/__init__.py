"""The phone page's server."""
