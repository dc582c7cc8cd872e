rule ingest_shard:
    input:
        records=plan.file("folds", "records.csv"),
        downloaded=plan.file("download", "entry.yaml"),
    output:
        signals="work/ingest/{key}/{shard}.int16",
        faults="work/ingest/{key}/{shard}.json",
    log:
        "work/logs/ingest_shard/{key}-{shard}.log",
    benchmark:
        "work/timings/ingest_shard/{key}-{shard}.tsv"
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        mem_mb=600,
    params:
        call=plan.call("ingest.ingest_shard"),
    script:
        STEP


rule log_ingest:
    input:
        records=plan.file("folds", "records.csv"),
        signals=plan.files("self", "{part}.int16"),
        faults=plan.files("self", "{part}.json"),
        upstream=plan.upstream_entries,
    output:
        table="work/ingest/{key}/ingest_faults.csv",
        entry="work/ingest/{key}/entry.yaml",
    log:
        "work/logs/log_ingest/{key}.log",
    benchmark:
        "work/timings/log_ingest/{key}.tsv"
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        mem_mb=600,
    params:
        call=plan.call("ingest.log_ingest"),
    script:
        STEP


rule log_filter:
    output:
        response="work/filter/{key}/filter_response.csv",
        entry="work/filter/{key}/entry.yaml",
    log:
        "work/logs/log_filter/{key}.log",
    benchmark:
        "work/timings/log_filter/{key}.tsv"
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        mem_mb=600,
    params:
        call=plan.call("ingest.log_filter"),
    script:
        STEP
