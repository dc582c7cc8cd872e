localrules:
    publish,


rule publish:
    """Committed files make bad outputs: a failed job would delete them. So only a marker is one."""
    input:
        source=plan.entry_to_publish,
    output:
        marker=f"{plan.marker_dir}/{{log_name}}.json",
    log:
        f"work/logs/publish/{plan.settings.study}/{{log_name}}.log",
    priority: 100
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        mem_mb=200,
    params:
        call=plan.call_to_publish,
    script:
        STEP
