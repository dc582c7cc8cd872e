"""One module a corpus; `corpora.catalogue` says what each provides."""
