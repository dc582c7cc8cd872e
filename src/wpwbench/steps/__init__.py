"""What the workflow's rules call: read, compute, write, log."""
