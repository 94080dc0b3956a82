from collections.abc import Iterable
from dataclasses import dataclass, field
from types import ModuleType

from casework.contracts.reads import OwnRead
from casework.contracts.tools import Tool
from casework.contracts.turn import Procedure


@dataclass
class Catalogue:
    """The tools, reads and procedures of one workspace: the built-in ones, and then its own."""

    tools: dict[str, type[Tool]] = field(default_factory=dict)
    reads: dict[str, OwnRead[object]] = field(default_factory=dict)
    procedures: dict[str, Procedure] = field(default_factory=dict)

    def add(self, modules: Iterable[ModuleType]) -> "Catalogue":
        """Take in all that these modules declare. A procedure may be replaced; a tool may not."""
        for declared in (value for module in modules for value in vars(module).values()):
            if isinstance(declared, Procedure):
                self.procedures.update(dict.fromkeys(declared.intents, declared))
            elif isinstance(declared, OwnRead):
                self.reads[declared.name] = declared
            elif isinstance(declared, type) and issubclass(declared, Tool) and "contract" in vars(declared):
                self._add_tool(declared)
        return self

    def _add_tool(self, tool: type[Tool]) -> None:
        if self.tools.setdefault(tool.contract.name, tool) is not tool:
            raise ValueError(f"there is already a tool named {tool.contract.name}")

    def family(self, intent: str) -> str:
        return (self.procedures[intent].family if intent in self.procedures else "") or intent
