name: wpwbench
