format: 1
step: report
data: real
decision: Put the verdict, the analyses and the log on one page that needs no other file.
rule: Its numbers are those of the results tables and the log.
parameters:
  plates: 24
inputs:
  catalogue-chapman_sample:
    catalogue: 583af2bf5ec59ed7
  catalogue-georgia_sample:
    catalogue: 113cea125f8a1bf5
  catalogue-ludb:
    catalogue: 33b00595bbb07229
  catalogue-ningbo_sample:
    catalogue: 4d0e77919f7bfc43
  catalogue-ptbxl:
    catalogue: a6a65419f851660e
  catalogue-qtdb:
    catalogue: 2737d9a35700d328
  catalogue-shaoxing_sample:
    catalogue: e79e832f53fb3ec0
  folds:
    folds.csv: 2f5c6ca1d9bc9342
  labels:
    development_labels: 95031746bbc9c0da
    test_labels: f90c80ecae27ee3a
  download-development: {}
  download-external: {}
  download-marked: {}
  ingest:
    ingest_faults.csv: bdd0fa57bfffea35
    signals: 7ec7f85c2ead14ed
  filter:
    filter_response.csv: af2d6569044e78e0
  landmarks-beats:
    beats: f48ff07aba8804c5
  landmarks-learned_waves:
    learned_waves: f86d43ef23479336
  landmarks-waves:
    waves: d245b40cb9cff115
  features-intervals:
    features: 6bf902ca83b444e8
    names: 934584633d245317
  features-intervals_learned:
    features: 9e8d59005422bd52
    names: c3f6a18482533829
  features-m1:
    features: 5a40ef036f62007f
    names: ac10a7779a7610d5
  features-m1_learned:
    features: 2a02b4e929ad7efb
    names: ac10a7779a7610d5
  features-m2:
    features: 8caefac4d52a89df
    names: 81574731875f31fd
  features-m3:
    features: a4815d0d2fd2e613
    names: 69b19aa280288d81
  features-m4:
    features: aac224731541d571
    names: c7e616b910feda5c
  features-m5:
    features: 3d394f5b55443433
    names: a2827ef73143c1f2
  gate-m1:
    m1/selection.csv: c964c64ef838e49b
    ranking: 63f2be373ad334b1
  gate-m2:
    m2/selection.csv: 7c59bfef90f6f7d4
    ranking: 83eca469324f5250
  gate-m3:
    m3/selection.csv: 9aa258227c2a3cbf
    ranking: b4327d8aa842c37f
  gate-m4:
    m4/selection.csv: 555901b2394c16c6
    ranking: 3c7a258e9aad13af
  gate-m5:
    m5/selection.csv: f7395ea2cddac486
    ranking: eae953ad32e56d3f
  train-m1:
    m1/fits.csv: 12a416e5c50b5496
    models: 9a342dfe2b8acc11
    held_out_scores: 8911c97e4b30d014
    detector: 3d88ed838c6a55f3
  train-m2:
    m2/fits.csv: 6e7b31be6931eaeb
    models: 61cf28a5cba999fa
    held_out_scores: 98f96805927bf468
    detector: 7585b285f7982734
  train-m3:
    m3/fits.csv: 37afddc2df871190
    models: d712547140a5215f
    held_out_scores: 5621a39a6c399665
    detector: a9473e1b30c74a56
  train-m4:
    m4/fits.csv: cfb9b7846c5e2d6b
    models: 9dcabeca01caab5e
    held_out_scores: 7679d0b6651bb347
    detector: dab7dabe2dda2711
  train-m5:
    m5/fits.csv: 0384bbd8af7fdd5d
    models: 6a03f45ee17812cc
    held_out_scores: 0e1dbc3e4f4dcd7f
    detector: 4de05fd7299c429c
  train-m7:
    m7/fits.csv: 9bf2ec42898dff04
    models: 3a0d3126309a8482
    held_out_scores: 3f1680a64f8435c5
    detector: 6d2270b65475d264
  vote:
    oof_scores.csv: 6d093fdb04da6f57
    oof_scores_pooled.csv: 8d8ce41d43fedb32
    validation_scores.csv: 6e707dae28001e8f
    levels.csv: cd1346f76b7260ad
    reference: 662bdb48b8c607e7
  evaluation:
    metrics.csv#oof,validation: aca2607da2d5c1f8
  external:
    external_scores.csv: 01dffdaacb06b0c2
    external_faults.csv: 083369a8a83b458f
  analysis-attempts:
    analyses/attempts.csv: fd78b1dba632ee5d
  analysis-batch_effect:
    analyses/batch_effect.csv: 67bbfe56f6348fac
  analysis-clinical_rule:
    analyses/clinical_rule.csv: 7b3730a61a309029
  analysis-coherence:
    analyses/coherence.csv: cc17df8b6da3c3fa
  analysis-cohort:
    analyses/cohort.csv: b838797f0bf0d91d
    analyses/cohort_diagnoses.csv: 3fe7a7ce2d12be35
  analysis-confounding:
    analyses/confounding.csv: 629b97d66d3b3bf0
  analysis-curves:
    analyses/curves.csv: 3dc64776b43a003b
  analysis-delineator:
    analyses/delineator.csv: 3df885b23f98887a
    delineator.safetensors: f9352e2b42ec3c10
    counts.csv: 789e67265add39b3
  analysis-duplicates:
    analyses/duplicates.csv: 502dfdbc4212af85
    analyses/duplicates_suspects.csv: 26409391a6db7762
    analyses/duplicates_pairs.csv: 7be5d5f4d04b12a8
    beat_vectors.npy: 3305267d24de65c1
  analysis-errors:
    analyses/errors.csv: 7a3e847b21ac587e
    analyses/errors_cases.csv: eb8d85197915139c
  analysis-external_check:
    analyses/external_check.csv: 4dfcfd84f63fe7c1
  analysis-false_alarms:
    analyses/false_alarms.csv: 0d9803fe6146ff81
    analyses/false_alarms_cases.csv: 44f1bd29d7b56f49
  analysis-feature_count:
    analyses/feature_count.csv: 07d18507f4f74d0f
  analysis-filter_ablation:
    analyses/filter_ablation.csv: 9a131db427c63b40
  analysis-funnel:
    analyses/funnel.csv: e50095768ad7da35
  analysis-fusion:
    analyses/fusion.csv: 4b8ca711ddae7318
  analysis-grad_cam:
    analyses/grad_cam.csv: 8e7fa2170a02fd6c
  analysis-inclusive_label:
    analyses/inclusive_label.csv: 6cacf498ab58abe9
  analysis-learned_intervals:
    analyses/learned_intervals.csv: b655384e8ade1704
    analyses/learned_intervals_gate.csv: bbbe5107eafe6ba3
    analyses/learned_intervals_detectors.csv: 7db7c0dbf02332f3
  analysis-learner_controls:
    analyses/learner_controls.csv: 62e1425802a8f2a2
  analysis-learning_curve:
    analyses/learning_curve.csv: 2c64050bca724e68
    analyses/learning_curve_gains.csv: 6074723101cf1e44
    analyses/learning_curve_runs.csv: 747a94f1b22662c7
  analysis-marked_strips:
    analyses/marked_strips.csv: 8c31db863761feab
    analyses/marked_strips_folds.csv: 6a78c41e7ff59914
    arrays.npz: da71c1c0cff22e41
    strips.csv: e7a17ea9127a6893
  analysis-masked_encoder:
    analyses/masked_encoder.csv: 7ffbccf8f60840df
    encoder.safetensors: 0e4b0627a7b796d9
  analysis-misses:
    analyses/misses.csv: 04102092d7ffd048
    analyses/misses_cases.csv: 2a014f1a62b99900
    analyses/misses_heart_rate.csv: 10708d094f8b5ff9
  analysis-network_curve:
    analyses/network_curve.csv: 97f6852aab4b6321
  analysis-optimism:
    analyses/optimism.csv: 5739aa8e0d383ad7
  analysis-permutation:
    analyses/permutation.csv: 4443cfa888f12c05
    analyses/permutation_runs.csv: 93d70af62133854b
  analysis-pretraining:
    analyses/pretraining.csv: 2724ba6b0864464a
  analysis-qrs_width:
    analyses/qrs_width.csv: 336998b335aa12aa
  analysis-regrouped:
    analyses/regrouped.csv: 3ecd14972e54f271
  analysis-shap:
    analyses/shap.csv: 44860c1a834e7051
  analysis-subgroups:
    analyses/subgroups.csv: f032325d9411b4ad
  analysis-test_duplicates:
    analyses/test_duplicates.csv: e15ea9432ec92d4f
  analysis-transfer:
    analyses/transfer.csv: e79ab45b5d0b1fe3
  analysis-unions:
    analyses/unions.csv: 323a523942f1cd1a
    analyses/unions_scores.csv: a94fbecd324a929d
    analyses/unions_scores_pooled.csv: 5272c63794832607
  analysis-unlabelled_strips:
    analyses/unlabelled_strips.csv: b98e193aef88da5d
    arrays.npz: a41ee29d80179619
  analysis-verdict:
    analyses/verdict.csv: 74024c51718dab71
  analysis-wave_grid:
    analyses/wave_grid.csv: 3f0fff0d1f6f4ffb
    analyses/wave_grid_runs.csv: d193200b16f5cbcb
    counts.csv: 6c1cefb44578eacc
  analysis-wave_metrics:
    analyses/wave_metrics.csv: 5058a40b2b291832
    analyses/wave_metrics_boundaries.csv: a053dba271cc1d1b
    analyses/wave_metrics_waves.csv: aabeea92b6d2accb
    analyses/wave_metrics_rhythms.csv: 6e058056697fb759
    analyses/wave_metrics_tests.csv: 8ccd60ac1258310c
  analysis-wave_peers:
    analyses/wave_peers.csv: 51103062fdd7caf8
    counts.csv: 9e01e6ad4c0c7973
  analysis-wave_pretraining:
    analyses/wave_pretraining.csv: 3c2a079fe79917f2
    arrays.npz: b48e34627573f867
  analysis-workload:
    analyses/workload.csv: 7b5f07967917e310
  analysis-wpw_marks:
    analyses/wpw_marks.csv: aa94eeecc9b3c925
    analyses/wpw_marks_traces_uv.csv: 3213478787e5f28f
  figures:
    figures/learning_curve.svg: 6858983a3c5eeebf
    figures/learning_curve.png: 119da1ae3a01fb2c
    figures/network_curve.svg: 020f3b66b18784fd
    figures/network_curve.png: 41163a00bba93eaf
    figures/forest.svg: 2c58f16e8d25dc2d
    figures/forest.png: 9fd8ae653364111c
    figures/curves.svg: 158eb4e280bc2a72
    figures/curves.png: 2ca6477b80dddf0a
    figures/funnel.svg: 8c6d4d4c3c29844a
    figures/funnel.png: 8ac91c43b343085b
    figures/feature_count.svg: 10b08623e0ec014f
    figures/feature_count.png: 2df660d906b10980
    figures/attempts.svg: e19e117e3ee90575
    figures/attempts.png: 5d3a29cedcefc4fd
    figures/filter_ablation.svg: de5c5754434ca5cb
    figures/filter_ablation.png: 0c404fde69dce091
    figures/learner_controls.svg: 0409a863ed381179
    figures/learner_controls.png: 334d1ec96ec8d565
    figures/confounding.svg: e082ef6868c53d90
    figures/confounding.png: 2d755703ba496fbf
    figures/subgroups.svg: 6f7fdbd1563de691
    figures/subgroups.png: 700c9cbba0ededa5
    figures/transfer.svg: 08a75f68677f2eff
    figures/transfer.png: 9e518a5464762d52
    figures/permutation.svg: 15a1b64e8b7e493f
    figures/permutation.png: 78cf13dc0787c14a
    figures/qrs_width.svg: 3cddbc1134c4e0b7
    figures/qrs_width.png: c0bbe8e9ff54af38
    figures/shap.svg: 3ae6731dbcde1dec
    figures/shap.png: 693663c8af07ef4c
    figures/grad_cam.svg: 6774fbecfb2f65bf
    figures/grad_cam.png: 6f11f7db4dd3f42e
    figures/wave_metrics.svg: ac1f61639af3783b
    figures/wave_metrics.png: adab8d1078a9343e
    figures/wpw_marks.svg: 2b2a9e4a5f6e1805
    figures/wpw_marks.png: fe4162ebda146bef
results:
  report.html: 5849ea7eb83493fa
