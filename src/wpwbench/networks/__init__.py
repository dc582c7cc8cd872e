"""Torch modules and their training loop."""
