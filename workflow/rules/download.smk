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
    log:
        "work/logs/download_tables/{key}.log",
    benchmark:
        "work/timings/download_tables/{key}.tsv"
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        mem_mb=1000,
    params:
        call=plan.call("download.fetch_tables", watch_code=False),
    script:
        STEP


rule download_signals:
    input:
        records=plan.records_to_download,
        upstream=plan.upstream_entries,
    output:
        entry="work/download/{key}/entry.yaml",
    log:
        "work/logs/download_signals/{key}.log",
    benchmark:
        "work/timings/download_signals/{key}.tsv"
    priority: 100
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        mem_mb=1000,
    params:
        call=plan.call("download.fetch_signals", watch_code=False),
    script:
        STEP


rule download_optional_table:
    input:
        upstream=plan.upstream_entries,
    output:
        marker="work/features/{key}/downloaded.json",
    log:
        "work/logs/download_optional_table/{key}.log",
    benchmark:
        "work/timings/download_optional_table/{key}.tsv"
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        mem_mb=1000,
    params:
        call=plan.call("download.fetch_optional_table", watch_code=False),
    script:
        STEP
