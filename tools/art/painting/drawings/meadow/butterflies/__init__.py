"""Butterflies and moths."""
