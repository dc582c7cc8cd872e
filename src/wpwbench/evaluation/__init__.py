"""The one evaluation routine, the seal on the test fold, and comparing results."""
