rule simulate:
    output:
        entry="work/simulation/{key}/entry.yaml",
    log:
        "work/logs/simulate/{key}.log",
    benchmark:
        "work/timings/simulate/{key}.tsv"
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        mem_mb=1000,
    params:
        call=plan.call("simulation.simulate"),
    script:
        STEP


rule list_records:
    input:
        tables="work/catalogue/{key}/downloaded.json",
        upstream=plan.upstream_entries,
    output:
        catalogue="work/catalogue/{key}/catalogue.csv",
        description="work/catalogue/{key}/description.csv",
        entry="work/catalogue/{key}/entry.yaml",
    log:
        "work/logs/list_records/{key}.log",
    benchmark:
        "work/timings/list_records/{key}.tsv"
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        mem_mb=1000,
    params:
        call=plan.call("cohort.list_records"),
    script:
        STEP


rule split:
    input:
        catalogues=plan.files("catalogue", "catalogue.csv"),
        upstream=plan.upstream_entries,
    output:
        records="work/folds/{key}/records.csv",
        folds="work/folds/{key}/folds.csv",
        entry="work/folds/{key}/entry.yaml",
    log:
        "work/logs/split/{key}.log",
    benchmark:
        "work/timings/split/{key}.tsv"
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        mem_mb=1000,
    params:
        call=plan.call("cohort.split"),
    script:
        STEP


rule label:
    input:
        records=plan.file("folds", "records.csv"),
        upstream=plan.upstream_entries,
    output:
        development="work/labels/{key}/development.csv",
        test="work/labels/{key}/test.csv",
        entry="work/labels/{key}/entry.yaml",
    log:
        "work/logs/label/{key}.log",
    benchmark:
        "work/timings/label/{key}.tsv"
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        mem_mb=1000,
    params:
        call=plan.call("cohort.label"),
    script:
        STEP
