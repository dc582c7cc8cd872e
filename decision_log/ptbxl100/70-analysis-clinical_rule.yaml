format: 1
step: analysis-clinical_rule
data: real
decision: The rule has sensitivity 0.351 (0.240 to 0.481) and specificity 0.744 (0.737 to 0.750).
rule: Flag PR under 120 ms with QRS over 120 ms, as delineated in lead II. A record with either missing
  is not flagged. Shares have Wilson intervals.
counts:
  tp: 20
  fp: 4444
  fn: 37
  tn: 12917
  an_interval_missing: 81
parameters:
  evaluation:
    resamples: 2000
    seed: 42
inputs:
  labels:
    development_labels: 95031746bbc9c0da
    test_labels: f90c80ecae27ee3a
  features-m1:
    features: 5a40ef036f62007f
    names: ac10a7779a7610d5
results:
  analyses/clinical_rule.csv: 7b3730a61a309029
