"""replies/<language>/*.yaml: approved replies by name, as sandboxed Jinja."""

from jinja2 import StrictUndefined, TemplateSyntaxError, nodes
from jinja2.sandbox import ImmutableSandboxedEnvironment

from casework.contracts.errors import BadFile, Problem
from casework.contracts.files import Yaml

# These format for the customer's language, and are supplied when a reply is written.
LOCAL_FILTERS = ("money", "date", "moment", "series")


def environment() -> ImmutableSandboxedEnvironment:
    return ImmutableSandboxedEnvironment(undefined=StrictUndefined)


def parse(text: str, file: str) -> dict[str, str]:
    source = Yaml(text, file)
    templates = source.read(dict[str, str])
    jinja = environment()
    problems: list[Problem] = []
    for name, template in templates.items():
        try:
            used = {node.name for node in jinja.parse(template).find_all(nodes.Filter)}
        except TemplateSyntaxError as error:
            problems.append(source.problem([name], f"{name}: {error.message}"))
        else:
            unknown = sorted(used - {*jinja.filters, *LOCAL_FILTERS})
            problems += [source.problem([name], f"{name}: there is no filter {f!r}") for f in unknown]
    if problems:
        raise BadFile(problems)
    return templates
