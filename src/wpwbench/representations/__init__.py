"""One module a representation: signals to named features. Nothing here sees a label."""
