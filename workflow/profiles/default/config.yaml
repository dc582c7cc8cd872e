# One machine. `wpwbench run` and `make demo` use this profile.
cores: all
# Outputs are written atomically, so repeating an interrupted job is always right.
rerun-incomplete: true
# Jobs are many and alike, and solving for the best set costs more than it saves.
scheduler: greedy
