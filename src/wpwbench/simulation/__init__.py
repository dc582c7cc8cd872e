"""Seeded 12-lead ECGs, written in the real corpora's formats."""
