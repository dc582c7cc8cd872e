rule analyses:
    input:
        plan.analyses_target(),


rule delineation:
    input:
        plan.analysis_target(*DELINEATION),


for name in (*ANALYSES, "verdict", *DELINEATION):

    rule:
        name:
            name
        input:
            plan.analysis_target(name),

    rule:
        name:
            f"analyse_{name}"
        input:
            arrays=plan.files("self", "{part}.npz"),
            upstream=plan.upstream_entries,
        output:
            table=f"work/analysis/{{key}}/{name}.csv",
            entry="work/analysis/{key}/entry.yaml",
        log:
            "work/logs/analyse/{key}.log",
        benchmark:
            "work/timings/analyse/{key}.tsv"
        wildcard_constraints:
            key=name + r"-[0-9a-f]+",
        priority: 20
        conda:
            ENVIRONMENT
        threads: plan.network_threads
        resources:
            mem_mb=plan.analysis_memory_mb,
            gpu=plan.network_gpus,
        params:
            call=plan.call("analysis.conclude"),
        script:
            STEP


rule analyse_shard:
    input:
        upstream=plan.upstream_entries,
    output:
        arrays="work/analysis/{key}/{shard}.npz",
    log:
        "work/logs/analyse_shard/{key}-{shard}.log",
    benchmark:
        "work/timings/analyse_shard/{key}-{shard}.tsv"
    priority: 10
    conda:
        ENVIRONMENT
    threads: plan.network_threads
    resources:
        mem_mb=plan.analysis_memory_mb,
        gpu=plan.network_gpus,
    params:
        call=plan.call("analysis.run_shard"),
    script:
        STEP
