# Editing the downloader changes no file on disk, so these rules do not watch their code.
# They run where the workflow was started: compute nodes often have no network.
localrules:
    download_tables,
    download_signals,
    download_optional_table,


rule download_tables:
    input:
        upstream=plan.upstream_entries,
    output:
        marker="work/catalogue/{key}/downloaded.json",
    params:
        call=plan.call("download.fetch_tables", watch_code=False),
    log:
        "work/logs/download_tables/{key}.log",
    benchmark:
        "work/timings/download_tables/{key}.tsv"
    threads: 1
    resources:
        mem_mb=1000,
    conda:
        ENVIRONMENT
    script:
        STEP


rule download_signals:
    input:
        records=plan.records_to_download,
        upstream=plan.upstream_entries,
    output:
        entry="work/download/{key}/entry.yaml",
    params:
        call=plan.call("download.fetch_signals", watch_code=False),
    log:
        "work/logs/download_signals/{key}.log",
    benchmark:
        "work/timings/download_signals/{key}.tsv"
    threads: 1
    resources:
        mem_mb=1000,
    priority: 100
    conda:
        ENVIRONMENT
    script:
        STEP


rule download_optional_table:
    input:
        upstream=plan.upstream_entries,
    output:
        marker="work/features/{key}/downloaded.json",
    params:
        call=plan.call("download.fetch_optional_table", watch_code=False),
    log:
        "work/logs/download_optional_table/{key}.log",
    benchmark:
        "work/timings/download_optional_table/{key}.tsv"
    threads: 1
    resources:
        mem_mb=1000,
    conda:
        ENVIRONMENT
    script:
        STEP
