# PTB-XL's 100 Hz records alone. M6 is left out because it needs another release, PTB-XL+.
study: ptbxl100
default_target: development

corpora: [ptbxl]
external_corpora: []
corpus_settings:
  ptbxl: {rate_hz: 100}
expected: {records: 21799, positives: 70, folds_digest: "2f5c6ca1d9bc9342"}

shards: 16
detectors: [m1, m2, m3, m4, m5, m7]
detector_settings:
  m7: {seeds: [0]}
