"""replies/<language>/*.yaml: approved replies by name, as sandboxed Jinja."""

from collections.abc import Mapping

from jinja2 import StrictUndefined, TemplateSyntaxError, meta, nodes
from jinja2.sandbox import ImmutableSandboxedEnvironment

from casework.contracts.errors import BadFile, Problem
from casework.contracts.files import Location, Yaml

# These format for the customer's language, and are supplied when a reply is written.
LOCAL_FILTERS = ("money", "date", "moment", "series", "language")
_ALWAYS_GIVEN = {"business", "case", "limits"}


def environment() -> ImmutableSandboxedEnvironment:
    return ImmutableSandboxedEnvironment(undefined=StrictUndefined)


def literal(text: str) -> str:
    """A template that says just this."""
    return f"{{{{ {text!r} }}}}"


def parse(text: str, file: str, built_in: Mapping[str, str] = {}) -> dict[str, str]:
    source = Yaml(text, file)
    return checked(source.read(dict[str, str]), source, (), built_in)


def checked(
    templates: dict[str, str], source: Yaml, at: Location, built_in: Mapping[str, str]
) -> dict[str, str]:
    """A template that replaces a built-in one can count on no values but those that the built-in one uses."""
    jinja = environment()
    problems: list[Problem] = []
    for name, template in templates.items():
        try:
            used = {node.name for node in jinja.parse(template).find_all(nodes.Filter)}
        except TemplateSyntaxError as error:
            problems.append(source.problem([*at, name], f"{name}: {error.message}"))
        else:
            unknown = sorted(used - {*jinja.filters, *LOCAL_FILTERS})
            problems += [source.problem([*at, name], f"{name}: there is no filter {f!r}") for f in unknown]
            if name in built_in and not unknown:
                given = _values(built_in[name]) | _ALWAYS_GIVEN
                for value in sorted(_values(template) - given):
                    problems.append(
                        source.problem(
                            [*at, name], f"{name}: it has no {value!r}, only {', '.join(sorted(given))}"
                        )
                    )
    if problems:
        raise BadFile(problems)
    return templates


def _values(template: str) -> set[str]:
    jinja = environment()
    jinja.filters.update(dict.fromkeys(LOCAL_FILTERS, str))
    return meta.find_undeclared_variables(jinja.parse(template))
