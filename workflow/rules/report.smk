rule draw_figures:
    input:
        upstream=plan.upstream_entries,
    output:
        entry="work/figures/{key}/entry.yaml",
    log:
        "work/logs/draw_figures/{key}.log",
    benchmark:
        "work/timings/draw_figures/{key}.tsv"
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        mem_mb=1000,
    params:
        call=plan.call("report.draw_figures"),
    script:
        STEP


rule write_report:
    input:
        templates=sorted(plan.report_templates()),
        upstream=plan.upstream_entries,
    output:
        page="work/report/{key}/report.html",
        entry="work/report/{key}/entry.yaml",
    log:
        "work/logs/write_report/{key}.log",
    benchmark:
        "work/timings/write_report/{key}.tsv"
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        mem_mb=1000,
    params:
        call=plan.call("report.write_report"),
    script:
        STEP
