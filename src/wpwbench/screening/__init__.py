"""Scoring users' files, and the page on which they are reviewed."""
