"""Wave boundaries within each beat."""
