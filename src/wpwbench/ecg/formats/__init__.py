"""Users' files: finding them, and one reader a format."""
