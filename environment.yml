# Create this from the checkout's root, and run the workflow inside it.
name: wpwbench
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python=3.15
  - pip
  # Snakemake is not on conda-forge, and one set of pins serves both ways to install.
  - pip:
      - --constraint constraints.txt
      - --editable .[peers]
