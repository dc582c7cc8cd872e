PYTHON ?= python3
BIN := .venv/bin
INSTALLED := .venv/installed

.PHONY: install demo lint browser test bench slurm-demo

install: $(INSTALLED)

$(INSTALLED): pyproject.toml constraints.txt
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --constraint constraints.txt --editable '.[dev,peers,slurm]'
	touch $@

demo: $(INSTALLED)
	$(BIN)/wpwbench run demo --quiet rules host reason
	@echo "Average precision on SIMULATED records (all figures: results/demo/metrics.csv):"
	@sed -n '/^ap:/,/^parameters:/{/^ /p;}' decision_log/demo/50-evaluation.yaml decision_log/demo/51-test.yaml
	@echo "The report: results/demo/report.html"

lint: $(INSTALLED)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	PATH="$(CURDIR)/$(BIN):$$PATH" snakefmt --check Snakefile workflow
	$(BIN)/snakemake --lint

# The review page's test drives Chromium, and skips without it.
browser:
	@command -v chromium >/dev/null \
		|| { apt-get -qq update && apt-get -qq install --yes chromium >/dev/null; } \
		|| echo "No chromium on PATH, and it could not be installed: the browser test will skip."

test: lint browser
	$(BIN)/pytest
	$(BIN)/wpwbench verify ptbxl100

bench: $(INSTALLED)
	$(BIN)/python -m benchmarks $(BENCH)

slurm-demo: $(INSTALLED)
	benchmarks/slurm_demo.sh
