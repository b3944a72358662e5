"""Benchmarks, and reports on how bots and cards play."""
