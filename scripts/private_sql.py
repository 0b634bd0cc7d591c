"""An import-linter contract: only its own room imports a module whose name ends in `_sql`."""

from grimp import ImportGraph
from importlinter import Contract, ContractCheck, output


class PrivateSql(Contract):
    def check(self, graph: ImportGraph, verbose: bool, **options: object) -> ContractCheck:
        outsiders = [
            f"{importer} imports {module}"
            for module in sorted(graph.modules)
            if module.startswith("skillnet.") and module.endswith("_sql")
            for importer in sorted(graph.find_modules_that_directly_import(module))
            if importer.split(".")[:2] != module.split(".")[:2]
        ]
        return ContractCheck(kept=not outsiders, metadata={"outsiders": outsiders})

    def render_broken_contract(self, check: ContractCheck) -> None:
        for line in check.metadata["outsiders"]:
            output.print_error(line, bold=False)
