"""A recording: leads, file readers, filter and beats."""
