from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from types import ModuleType

from casework.contracts.needs import Need
from casework.contracts.reads import OwnRead
from casework.contracts.steps import Step
from casework.contracts.tools import Tool
from casework.contracts.turn import Procedure, Turn


@dataclass
class Catalogue:
    """The tools, reads and needs of one workspace: the built-in ones, and then its own."""

    tools: dict[str, type[Tool]] = field(default_factory=dict)
    reads: dict[str, OwnRead[object]] = field(default_factory=dict)
    needs: dict[str, Need] = field(default_factory=dict)
    procedures: dict[str, Callable[[Turn], Step]] = field(default_factory=dict)

    def add(self, modules: Iterable[ModuleType]) -> "Catalogue":
        """Take in all that these modules declare. A procedure may be replaced; a tool may not."""
        for declared in (value for module in modules for value in vars(module).values()):
            if isinstance(declared, Procedure):
                for intent in declared.intents:
                    self.declare(intent, declared.need, declared)
            elif isinstance(declared, OwnRead):
                self.reads[declared.name] = declared
            elif isinstance(declared, type) and issubclass(declared, Tool) and "contract" in vars(declared):
                self._add_tool(declared)
        return self

    def declare(self, intent: str, need: Need, procedure: Callable[[Turn], Step]) -> None:
        """What it leaves unsaid stays as it was for the need that it replaces."""
        said = {name: getattr(need, name) for name in need.model_fields_set & Need.model_fields.keys()}
        self.needs[intent] = self.need(intent).model_copy(update={"placeholder": False} | said)
        self.procedures[intent] = procedure

    def need(self, intent: str) -> Need:
        return self.needs.get(intent) or Need()

    def _add_tool(self, tool: type[Tool]) -> None:
        if self.tools.setdefault(tool.contract.name, tool) is not tool:
            raise ValueError(f"there is already a tool named {tool.contract.name}")

    def family(self, intent: str) -> str:
        return self.need(intent).family or intent
