rule export_bundle:
    input:
        detectors=plan.files("train", "detector.json"),
        vote=plan.file("vote", "vote.json"),
        oof=plan.file("vote", "oof_scores.csv"),
        levels=plan.file("vote", "levels.csv"),
        metrics=plan.file("evaluation", "metrics.csv"),
        upstream=plan.upstream_entries,
    output:
        bundle="work/bundle/{key}/bundle.json.gz",
        card="work/bundle/{key}/model_card.txt",
        entry="work/bundle/{key}/entry.yaml",
    log:
        "work/logs/export_bundle/{key}.log",
    benchmark:
        "work/timings/export_bundle/{key}.tsv"
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        mem_mb=1000,
    params:
        call=plan.call("bundle.export"),
    script:
        STEP
