"""Networks that give each sample of a strip a class, and their training."""
