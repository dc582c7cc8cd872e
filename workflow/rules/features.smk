rule find_landmarks:
    input:
        signals=plan.file("ingest", "{shard}.int16"),
    output:
        landmarks="work/landmarks/{key}/{shard}.npy",
    log:
        "work/logs/find_landmarks/{key}-{shard}.log",
    benchmark:
        "work/timings/find_landmarks/{key}-{shard}.tsv"
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        mem_mb=800,
    params:
        call=plan.call("landmarks.find_in_shard"),
    script:
        STEP


rule log_landmarks:
    input:
        landmarks=plan.files("self", "{part}.npy"),
        upstream=plan.upstream_entries,
    output:
        entry="work/landmarks/{key}/entry.yaml",
    log:
        "work/logs/log_landmarks/{key}.log",
    benchmark:
        "work/timings/log_landmarks/{key}.tsv"
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        mem_mb=800,
    params:
        call=plan.call("landmarks.log_landmarks"),
    script:
        STEP


rule extract_features:
    input:
        signals=plan.file("ingest", "{shard}.int16"),
        landmarks=plan.files("landmarks", "{shard}.npy"),
    output:
        features="work/features/{key}/{shard}.npy",
        description="work/features/{key}/{shard}.json",
    log:
        "work/logs/extract_features/{key}-{shard}.log",
    benchmark:
        "work/timings/extract_features/{key}-{shard}.tsv"
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        mem_mb=plan.memory_mb(700, 0.4),
    params:
        call=plan.call("features.extract_shard"),
    script:
        STEP


rule join_table:
    input:
        records=plan.file("folds", "records.csv"),
        downloaded="work/features/{key}/downloaded.json",
    output:
        features="work/features/{key}/table.npy",
        description="work/features/{key}/table.json",
    log:
        "work/logs/join_table/{key}.log",
    benchmark:
        "work/timings/join_table/{key}.tsv"
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        mem_mb=1500,
    params:
        call=plan.call("table_features.join_table"),
    script:
        STEP


rule log_features:
    input:
        features=plan.files("self", "{part}.npy"),
        descriptions=plan.files("self", "{part}.json"),
        upstream=plan.upstream_entries,
    output:
        description="work/features/{key}/description.json",
        entry="work/features/{key}/entry.yaml",
    log:
        "work/logs/log_features/{key}.log",
    benchmark:
        "work/timings/log_features/{key}.tsv"
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        mem_mb=500,
    params:
        call=plan.call("feature_log.log_features"),
    script:
        STEP
