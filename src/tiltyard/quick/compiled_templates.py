"""Templates as Python modules, so that the page never parses one, and finds each in its pack by an import."""

from collections.abc import MutableMapping
from importlib import import_module
from typing import Any

from jinja2 import BaseLoader, Environment, ModuleLoader, Template, TemplateNotFound

PACKAGE = "templates"


def template_path(name: str) -> str:
    """The path of a template's module."""
    return f"{PACKAGE}/{ModuleLoader.get_module_filename(name)}"


class CompiledTemplates(BaseLoader):
    """A loader that imports templates. Jinja's own ModuleLoader looks in a fixed list of folders."""

    def load(
        self, environment: Environment, name: str, globals: MutableMapping[str, Any] | None = None
    ) -> Template:
        try:
            module = import_module(f"{PACKAGE}.{ModuleLoader.get_template_key(name)}")
        except ModuleNotFoundError:
            raise TemplateNotFound(name) from None
        return environment.template_class.from_module_dict(environment, vars(module), globals or {})
