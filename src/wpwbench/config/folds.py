"""What each fold is for."""

DEVELOPMENT_FOLDS = (1, 2, 3, 4, 5, 6, 7, 8)
VALIDATION_FOLD = 9
TEST_FOLD = 10
ALL_FOLDS = (*DEVELOPMENT_FOLDS, VALIDATION_FOLD, TEST_FOLD)
# A fit is named by the fold that it holds out. The final fit trains on all eight.
FINAL_FIT = "final"
FITS = (*map(str, DEVELOPMENT_FOLDS), FINAL_FIT)


def training_folds(fit: str) -> tuple[int, ...]:
    """The development folds less those in the fit's name: `3`, or `3+5` inside a nested search."""
    return tuple(fold for fold in DEVELOPMENT_FOLDS if str(fold) not in fit.split("+"))
