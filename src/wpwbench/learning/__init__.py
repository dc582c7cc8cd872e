"""Feature selection, learners and the vote."""
