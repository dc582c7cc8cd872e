"""One module a corpus, with download, labels and folds."""
