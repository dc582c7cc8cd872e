format: 1
step: analysis-verdict
data: real
decision: Of 51 published claims, 31 agree, 11 do not, 4 cannot be told and 5 were not run.
rule: A figure agrees if it lies within our 95% interval, which says little where that is wide. A claim
  of direction agrees if our interval lies on its side, and a claim of no gain if our interval reaches
  zero. A study of PTB-XL alone takes the published figure for those records where there is one; the published
  models saw them at 500 Hz, and most also trained on a second corpus.
parameters:
  evaluation:
    resamples: 2000
    seed: 42
inputs:
  folds:
    folds.csv: 2f5c6ca1d9bc9342
  catalogue-ptbxl:
    catalogue: a6a65419f851660e
  evaluation:
    metrics.csv#oof,validation: aca2607da2d5c1f8
  analysis-cohort:
    analyses/cohort.csv: b838797f0bf0d91d
    analyses/cohort_diagnoses.csv: 3fe7a7ce2d12be35
  analysis-funnel:
    analyses/funnel.csv: e50095768ad7da35
  analysis-feature_count:
    analyses/feature_count.csv: 07d18507f4f74d0f
  analysis-curves:
    analyses/curves.csv: 3dc64776b43a003b
  analysis-optimism:
    analyses/optimism.csv: 5739aa8e0d383ad7
  analysis-unions:
    analyses/unions.csv: 323a523942f1cd1a
    analyses/unions_scores.csv: a94fbecd324a929d
    analyses/unions_scores_pooled.csv: 5272c63794832607
  analysis-fusion:
    analyses/fusion.csv: 4b8ca711ddae7318
  analysis-masked_encoder:
    analyses/masked_encoder.csv: 7ffbccf8f60840df
    encoder.safetensors: 0e4b0627a7b796d9
  analysis-pretraining:
    analyses/pretraining.csv: 2724ba6b0864464a
  analysis-attempts:
    analyses/attempts.csv: fd78b1dba632ee5d
  analysis-learning_curve:
    analyses/learning_curve.csv: 2c64050bca724e68
    analyses/learning_curve_gains.csv: 6074723101cf1e44
    analyses/learning_curve_runs.csv: 747a94f1b22662c7
  analysis-network_curve:
    analyses/network_curve.csv: 97f6852aab4b6321
  analysis-filter_ablation:
    analyses/filter_ablation.csv: 9a131db427c63b40
  analysis-learner_controls:
    analyses/learner_controls.csv: 62e1425802a8f2a2
  analysis-coherence:
    analyses/coherence.csv: cc17df8b6da3c3fa
  analysis-inclusive_label:
    analyses/inclusive_label.csv: 6cacf498ab58abe9
  analysis-batch_effect:
    analyses/batch_effect.csv: 67bbfe56f6348fac
  analysis-confounding:
    analyses/confounding.csv: 629b97d66d3b3bf0
  analysis-subgroups:
    analyses/subgroups.csv: f032325d9411b4ad
  analysis-transfer:
    analyses/transfer.csv: e79ab45b5d0b1fe3
  analysis-duplicates:
    analyses/duplicates.csv: 502dfdbc4212af85
    analyses/duplicates_suspects.csv: 26409391a6db7762
    analyses/duplicates_pairs.csv: 7be5d5f4d04b12a8
    beat_vectors.npy: 3305267d24de65c1
  analysis-regrouped:
    analyses/regrouped.csv: 3ecd14972e54f271
  analysis-test_duplicates:
    analyses/test_duplicates.csv: e15ea9432ec92d4f
  analysis-permutation:
    analyses/permutation.csv: 4443cfa888f12c05
    analyses/permutation_runs.csv: 93d70af62133854b
  analysis-clinical_rule:
    analyses/clinical_rule.csv: 7b3730a61a309029
  analysis-errors:
    analyses/errors.csv: 7a3e847b21ac587e
    analyses/errors_cases.csv: eb8d85197915139c
  analysis-qrs_width:
    analyses/qrs_width.csv: 336998b335aa12aa
  analysis-false_alarms:
    analyses/false_alarms.csv: 0d9803fe6146ff81
    analyses/false_alarms_cases.csv: 44f1bd29d7b56f49
  analysis-misses:
    analyses/misses.csv: 04102092d7ffd048
    analyses/misses_cases.csv: 2a014f1a62b99900
    analyses/misses_heart_rate.csv: 10708d094f8b5ff9
  analysis-external_check:
    analyses/external_check.csv: 4dfcfd84f63fe7c1
  analysis-workload:
    analyses/workload.csv: 7b5f07967917e310
  analysis-shap:
    analyses/shap.csv: 44860c1a834e7051
  analysis-grad_cam:
    analyses/grad_cam.csv: 8e7fa2170a02fd6c
results:
  analyses/verdict.csv: 74024c51718dab71
