"""The local page on which readers label the recordings of a worklist."""
