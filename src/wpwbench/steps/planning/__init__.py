"""How the Snakefile turns settings into stages, files and jobs. Nothing here loads NumPy."""
