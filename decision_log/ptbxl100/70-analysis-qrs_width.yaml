format: 1
step: analysis-qrs_width
data: real
decision: 'Detected minus missed median width: slope proxy +42 ms; delineator -26 ms.'
rule: Pre-excitation widens the QRS, so a sound instrument gives a positive gap. Intervals resample patients.
  The p-values are not corrected.
parameters:
  evaluation:
    resamples: 2000
    seed: 42
inputs:
  analysis-errors:
    analyses/errors.csv: 7a3e847b21ac587e
    analyses/errors_cases.csv: eb8d85197915139c
results:
  analyses/qrs_width.csv: 336998b335aa12aa
