rule select_features:
    input:
        labels=plan.file("labels", "development.csv"),
        features=plan.files("features", "{part}.npy"),
        description=plan.file("features", "description.json"),
        upstream=plan.upstream_entries,
    output:
        ranking="work/gate/{key}/ranking.json",
        selection="work/gate/{key}/selection.csv",
        entry="work/gate/{key}/entry.yaml",
    log:
        "work/logs/select_features/{key}.log",
    benchmark:
        "work/timings/select_features/{key}.tsv"
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        mem_mb=plan.memory_mb(600, 3.2),
    params:
        call=plan.call("gate.select"),
    script:
        STEP


rule fit_on_features:
    input:
        labels=plan.file("labels", "development.csv"),
        features=plan.files("features", "{part}.npy"),
        description=plan.file("features", "description.json"),
        ranking=plan.file("gate", "ranking.json"),
    output:
        model="work/train/{key}/{fit}-{seed}.model",
        scores="work/train/{key}/{fit}-{seed}.npy",
        facts="work/train/{key}/{fit}-{seed}.json",
    log:
        "work/logs/fit_on_features/{key}-{fit}-{seed}.log",
    benchmark:
        "work/timings/fit_on_features/{key}-{fit}-{seed}.tsv"
    wildcard_constraints:
        key=plan.keys("train", with_role="gate"),
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        mem_mb=plan.memory_mb(600, 0.6),
    params:
        call=plan.call("feature_fit.fit_on_features"),
    script:
        STEP


rule fit_network:
    input:
        labels=plan.file("labels", "development.csv"),
        signals=plan.files("ingest", "{part}.int16"),
    output:
        model="work/train/{key}/{fit}-{seed}.model",
        scores="work/train/{key}/{fit}-{seed}.npy",
        facts="work/train/{key}/{fit}-{seed}.json",
    log:
        "work/logs/fit_network/{key}-{fit}-{seed}.log",
    benchmark:
        "work/timings/fit_network/{key}-{fit}-{seed}.tsv"
    wildcard_constraints:
        key=plan.keys("train", with_role="ingest"),
    priority: 50
    conda:
        ENVIRONMENT
    threads: plan.network_threads
    resources:
        mem_mb=plan.network_memory_mb,
        gpu=plan.network_gpus,
    params:
        call=plan.call("network_fit.fit_on_signals"),
    script:
        STEP


rule freeze_detector:
    input:
        labels=plan.file("labels", "development.csv"),
        ranking=plan.files("gate", "ranking.json"),
        source=plan.files("features", "description.json"),
        models=plan.files("self", "{part}.model"),
        scores=plan.files("self", "{part}.npy"),
        facts=plan.files("self", "{part}.json"),
        upstream=plan.upstream_entries,
    output:
        frozen="work/train/{key}/detector.json",
        held_out="work/train/{key}/held_out.csv",
        fits="work/train/{key}/fits.csv",
        entry="work/train/{key}/entry.yaml",
    log:
        "work/logs/freeze_detector/{key}.log",
    benchmark:
        "work/timings/freeze_detector/{key}.tsv"
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        mem_mb=1000,
    params:
        call=plan.call("detector.freeze"),
    script:
        STEP


rule combine_scores:
    input:
        labels=plan.file("labels", "development.csv"),
        detectors=plan.files("train", "detector.json"),
        held_out=plan.files("train", "held_out.csv"),
        upstream=plan.upstream_entries,
    output:
        frozen="work/vote/{key}/vote.json",
        oof="work/vote/{key}/oof_scores.csv",
        oof_pooled="work/vote/{key}/oof_scores_pooled.csv",
        validation="work/vote/{key}/validation_scores.csv",
        levels="work/vote/{key}/levels.csv",
        entry="work/vote/{key}/entry.yaml",
    log:
        "work/logs/combine_scores/{key}.log",
    benchmark:
        "work/timings/combine_scores/{key}.tsv"
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        mem_mb=1000,
    params:
        call=plan.call("vote.combine"),
    script:
        STEP
