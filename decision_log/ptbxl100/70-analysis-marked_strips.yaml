format: 1
step: analysis-marked_strips
data: real
decision: Benchmark on 2,400 strips of 200 patients in ludb and 374 strips of 53 patients in qtdb.
rule: 'Patients are dealt into ten folds, stratified by rhythm: 1-7 train, 8 chooses the model to ship,
  and 9 and 10 are held out. A strip is 10 s of one lead with at least three marked beats. What lies before
  the first mark, after the last, beside a missing boundary or in a gap that could hide a beat counts
  in neither loss nor score.'
parameters:
  seed: 42
  evaluation:
    resamples: 2000
    seed: 42
inputs:
  catalogue-ludb:
    catalogue: 33b00595bbb07229
  catalogue-qtdb:
    catalogue: 2737d9a35700d328
  download-marked: {}
results:
  analyses/marked_strips.csv: 8c31db863761feab
  analyses/marked_strips_folds.csv: 6a78c41e7ff59914
working_files:
  arrays.npz: da71c1c0cff22e41
  strips.csv: e7a17ea9127a6893
