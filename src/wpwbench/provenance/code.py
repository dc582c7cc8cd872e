"""A digest of the code that a step runs, so that Snakemake reruns it after an edit.

Digests are taken over syntax trees, so comments, docstrings and layout do not count.
"""

import ast
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Any

from wpwbench.provenance.files import digest_bytes

PACKAGE_DIR = Path(__file__).parents[1]
# Settings reach a step as values, which name its folder in work/; their schema is not its code.
SCHEMA_MODULES = {
    f"wpwbench.config.{name}"
    for name in ("analyses", "base", "delineation", "detectors", "signal", "simulation", "study")
}


class SourceTree:
    """The package's source, read without importing it."""

    def __init__(self, package_dir: Path = PACKAGE_DIR) -> None:
        self._package_dir = package_dir
        self._parse = cache(self._parse_uncached)
        self._summarise = cache(self._summarise_uncached)

    def digest(self, module: str, function: str, plugins: Iterable[str] = ()) -> str:
        """Digest `function`, what it uses of its own module, and every module that it reaches."""
        definitions = {name: node for node in self._body(module) for name in _names_bound_by(node)}
        digests, pending, modules = {}, [function], list(plugins)
        while pending:
            name = pending.pop()
            if name in digests or name not in definitions:
                continue
            node = definitions[name]
            if isinstance(node, ast.Import | ast.ImportFrom):
                digests[name] = repr(_imports(node)[name])
                modules += _imports(node)[name]
            else:
                digests[name] = ast.dump(node)
                pending += [used.id for used in ast.walk(node) if isinstance(used, ast.Name)]
        while modules:
            name = modules.pop()
            if name not in digests and name not in SCHEMA_MODULES and self._parse(name):
                digests[name], imported = self._summarise(name)
                modules += imported
        return digest_bytes(repr(sorted(digests.items())).encode())

    def constants(self, module: str) -> dict[str, Any]:
        """The plain constants that a module assigns, such as `LANDMARKS = "beats"`."""
        return {
            name: node.value.value
            for node in self._body(module)
            if isinstance(node, ast.Assign | ast.AnnAssign) and isinstance(node.value, ast.Constant)
            for name in _names_bound_by(node)
        }

    def modules_defining(self, constant: str, package: str) -> list[str]:
        """Names of the modules and sub-packages of `package` that assign `constant`."""
        folder = self._package_dir.joinpath(*package.split(".")[1:])
        names = sorted({path.stem for path in folder.glob("[!_.]*")})
        return [name for name in names if constant in self.constants(f"{package}.{name}")]

    def _body(self, module: str) -> list[ast.stmt]:
        tree = self._parse(module)
        return tree.body if tree else []

    def _summarise_uncached(self, module: str) -> tuple[str, list[str]]:
        tree = self._parse(module)
        assert tree is not None
        statements = [n for n in ast.walk(tree) if isinstance(n, ast.Import | ast.ImportFrom)]
        imported = [
            name for node in statements for names in _imports(node).values() for name in names
        ]
        return ast.dump(tree), imported

    def _parse_uncached(self, module: str) -> ast.Module | None:
        package, *parts = module.split(".")
        stem = self._package_dir.joinpath(*parts)
        candidates = (stem.with_suffix(".py"), stem / "__init__.py")
        path = next((path for path in candidates if path.is_file()), None)
        if package != PACKAGE_DIR.name or not parts or path is None:
            return None
        tree = ast.parse(path.read_bytes(), path)
        for node in ast.walk(tree):
            documented = isinstance(node, ast.Module | ast.ClassDef | ast.FunctionDef)
            if documented and ast.get_docstring(node) is not None:  # type: ignore[arg-type]
                del node.body[0]  # type: ignore[attr-defined]
        return tree


def _imports(node: ast.Import | ast.ImportFrom) -> dict[str, list[str]]:
    """For each name that the statement binds, the modules that it may come from."""
    if isinstance(node, ast.Import):
        return {alias.asname or alias.name.split(".")[0]: [alias.name] for alias in node.names}
    return {
        alias.asname or alias.name: [f"{node.module}", f"{node.module}.{alias.name}"]
        for alias in node.names
    }


def _names_bound_by(node: ast.stmt) -> list[str]:
    if isinstance(node, ast.Import | ast.ImportFrom):
        return list(_imports(node))
    if isinstance(node, ast.FunctionDef | ast.ClassDef):
        return [node.name]
    names = [name for name in ast.walk(node) if isinstance(name, ast.Name)]
    return [name.id for name in names if isinstance(name.ctx, ast.Store)]
