"""From the tables of a study to its figures and its one page."""
