"""Choosing features: the four-part gate, then removal of redundant survivors."""
