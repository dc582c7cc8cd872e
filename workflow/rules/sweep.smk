rule sweep_fit:
    input:
        labels=plan.file("labels", "development.csv"),
        features=plan.files("features", "{part}.npy"),
        description=plan.file("features", "description.json"),
        ranking=plan.file("gate", "ranking.json"),
    output:
        scores="work/sweep/{key}/{fit}.npz",
    params:
        call=plan.call("sweep.fit_grid"),
    log:
        "work/logs/sweep_fit/{key}-{fit}.log",
    benchmark:
        "work/timings/sweep_fit/{key}-{fit}.tsv"
    threads: 1
    resources:
        mem_mb=plan.memory_mb(600, 3.2),
    conda:
        ENVIRONMENT
    script:
        STEP


rule sweep_choose:
    input:
        labels=plan.file("labels", "development.csv"),
        features=plan.files("features", "{part}.npy"),
        description=plan.file("features", "description.json"),
        scores=plan.files("self", "{part}.npz"),
        upstream=plan.upstream_entries,
    output:
        table="work/sweep/{key}/sweep.csv",
        entry="work/sweep/{key}/entry.yaml",
    params:
        call=plan.call("sweep.choose"),
    log:
        "work/logs/sweep_choose/{key}.log",
    benchmark:
        "work/timings/sweep_choose/{key}.tsv"
    threads: 1
    resources:
        mem_mb=2000,
    conda:
        ENVIRONMENT
    script:
        STEP
