#!/usr/bin/env bash
# Run the demo on a private one-node SLURM on loopback, and compare it with a local run.
# Needs root and Debian's slurm-wlm and munge. It leaves the system's own SLURM alone.
set -euo pipefail
cd "$(dirname "$0")/.."
checkout=$PWD
export PATH="$checkout/.venv/bin:$PATH"
scratch=$(mktemp -d)
chmod 755 "$scratch"
trap 'kill $(jobs -p); wait' EXIT
echo "Working in $scratch, which is kept if anything fails."

export SLURM_CONF=$scratch/slurm.conf
cat >"$SLURM_CONF" <<CONF
ClusterName=loopback
SlurmctldHost=localhost(127.0.0.1)
SlurmctldPort=16817
SlurmdPort=16818
CommunicationParameters=NoInAddrAny,NoCtldInAddrAny
SlurmUser=root
AuthInfo=socket=$scratch/munge.socket
StateSaveLocation=$scratch/state
SlurmdSpoolDir=$scratch/spool
SlurmctldPidFile=$scratch/slurmctld.pid
SlurmdPidFile=$scratch/slurmd.pid
ProctrackType=proctrack/linuxproc
SelectType=select/cons_tres
SelectTypeParameters=CR_CPU_Memory
SchedulerParameters=batch_sched_delay=0
SlurmdParameters=config_overrides
# With no accounting database, squeue must remember finished jobs.
MinJobAge=86400
NodeName=localhost NodeAddr=127.0.0.1 CPUs=2 RealMemory=8000
PartitionName=main Nodes=localhost Default=YES
CONF
# Snakemake's job step drops SLURM_CONF before it calls srun, so this srun puts it back.
mkdir "$scratch/bin"
printf '#!/bin/sh\nSLURM_CONF=%s exec %s "$@"\n' "$SLURM_CONF" "$(command -v srun)" \
    >"$scratch/bin/srun"
chmod +x "$scratch/bin/srun"
PATH=$scratch/bin:$PATH

mungekey --keyfile "$scratch/munge.key"
munged --foreground --force --key-file "$scratch/munge.key" --socket "$scratch/munge.socket" \
    --pid-file "$scratch/munge.pid" --seed-file "$scratch/munge.seed" 2>"$scratch/munge.log" &
sleep 1
slurmctld -D 2>"$scratch/slurmctld.log" &
slurmd -D -N localhost 2>"$scratch/slurmd.log" &
if ! timeout 60 srun --mem 100 true; then
    tail "$scratch"/*.log
    exit 1
fi

mkdir "$scratch/cluster" "$scratch/local"
cd "$scratch/cluster"
wpwbench run demo --profile "$checkout/workflow/profiles/slurm" --cores 2 \
    --slurm-status-command squeue --slurm-init-seconds-before-status-checks 2 \
    --seconds-between-status-checks 2
completed=$(squeue --noheader --states COMPLETED | wc -l)
cd "$scratch/local"
wpwbench run demo --quiet
for frozen in results decision_log; do
    diff --recursive "$scratch/cluster/$frozen" "$scratch/local/$frozen"
done
echo "SLURM ran $completed jobs. Results and decision log equal the local run's, byte for byte."
rm -rf "$scratch"
