rule evaluate:
    input:
        oof=plan.file("vote", "oof_scores.csv"),
        oof_pooled=plan.file("vote", "oof_scores_pooled.csv"),
        validation=plan.file("vote", "validation_scores.csv"),
        detectors=plan.files("train", "detector.json"),
        vote=plan.file("vote", "vote.json"),
        upstream=plan.upstream_entries,
    output:
        metrics="work/evaluation/{key}/metrics.csv",
        entry="work/evaluation/{key}/entry.yaml",
    log:
        "work/logs/evaluate/{key}.log",
    benchmark:
        "work/timings/evaluate/{key}.tsv"
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        mem_mb=1000,
    params:
        call=plan.call("evaluation.evaluate_development"),
    script:
        STEP


rule open_test_fold:
    """The ledger is no output of this rule, so Snakemake never deletes or restores it."""
    input:
        labels=plan.file("labels", "test.csv"),
        detectors=plan.files("train", "detector.json"),
        vote=plan.file("vote", "vote.json"),
        oof=plan.file("vote", "oof_scores.csv"),
        validation=plan.file("vote", "validation_scores.csv"),
        upstream=plan.upstream_entries,
    output:
        scores="work/test/{key}/test_scores.csv",
        faults="work/test/{key}/test_faults.csv",
        metrics="work/test/{key}/metrics.csv",
        entry="work/test/{key}/entry.yaml",
    log:
        "work/logs/open_test_fold/{key}.log",
    benchmark:
        "work/timings/open_test_fold/{key}.tsv"
    conda:
        ENVIRONMENT
    threads: 8
    resources:
        mem_mb=plan.scoring_memory_mb,
    params:
        call=plan.call("test_fold.open_test_fold"),
    script:
        STEP


rule score_external:
    input:
        catalogues=plan.files("catalogue", "catalogue.csv"),
        detectors=plan.files("train", "detector.json"),
        vote=plan.file("vote", "vote.json"),
        upstream=plan.upstream_entries,
    output:
        scores="work/external/{key}/external_scores.csv",
        faults="work/external/{key}/external_faults.csv",
        entry="work/external/{key}/entry.yaml",
    log:
        "work/logs/score_external/{key}.log",
    benchmark:
        "work/timings/score_external/{key}.tsv"
    conda:
        ENVIRONMENT
    threads: 8
    resources:
        mem_mb=plan.scoring_memory_mb,
    params:
        call=plan.call("external.score_external"),
    script:
        STEP
