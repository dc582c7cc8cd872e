"""Frozen files, digests and the decision log."""
