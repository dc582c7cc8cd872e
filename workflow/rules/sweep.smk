rule sweep_fit:
    input:
        labels=plan.file("labels", "development.csv"),
        features=plan.files("features", "{part}.npy"),
        description=plan.file("features", "description.json"),
        ranking=plan.file("gate", "ranking.json"),
    output:
        scores="work/sweep/{key}/{fit}.npz",
    log:
        "work/logs/sweep_fit/{key}-{fit}.log",
    benchmark:
        "work/timings/sweep_fit/{key}-{fit}.tsv"
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        mem_mb=plan.memory_mb(600, 3.2),
    params:
        call=plan.call("sweep.fit_grid"),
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
    log:
        "work/logs/sweep_choose/{key}.log",
    benchmark:
        "work/timings/sweep_choose/{key}.tsv"
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        mem_mb=2000,
    params:
        call=plan.call("sweep.choose"),
    script:
        STEP
