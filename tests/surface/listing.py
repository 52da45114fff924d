"""The public surface as lines of text: all that a user's program, script or bookmark can rely on.

`python -m tests.surface.listing` adds today's lines to the files beside this one.
"""

import inspect
import os
import typing
from pathlib import Path

import click
import django

import tiltyard

HERE = Path(__file__).parent


def python():
    for name in tiltyard.__all__:
        found = getattr(tiltyard, name)
        yield name
        if not inspect.isclass(found):
            yield from _parameters(name, found)
            continue
        yield from (f"{name} is a {base.__name__}" for base in found.__mro__[1:] if _is_public(base))
        yield from (
            f"{name}[{place}] is {field}" for place, field in enumerate(getattr(found, "_fields", ()))
        )
        for member, value in inspect.getmembers(found):
            if not member.startswith("_") and not any(hasattr(base, member) for base in (tuple, Exception)):
                yield f"{name}.{member}"
                if inspect.isfunction(value):
                    yield from _parameters(f"{name}.{member}", value)


def _is_public(kind):
    return kind.__name__ in tiltyard.__all__


def _parameters(name, function):
    parameters = [p for p in inspect.signature(function).parameters.values() if p.name != "self"]
    for place, parameter in enumerate(parameters):
        if parameter.kind is parameter.VAR_KEYWORD and parameter.annotation is typing.Any:
            yield f"{name}(**any keyword)"
        elif parameter.kind is parameter.VAR_KEYWORD:
            (keywords,) = typing.get_args(parameter.annotation)
            yield from (f"{name}({keyword}=)" for keyword in keywords.__annotations__)
        elif parameter.kind is parameter.VAR_POSITIONAL:
            yield f"{name}(*any number)"
        else:
            if parameter.kind is not parameter.KEYWORD_ONLY:
                yield f"{name}(argument {place + 1} is {parameter.name})"
            if parameter.kind is not parameter.POSITIONAL_ONLY:
                yield f"{name}({parameter.name}=)"
    required = [p.name for p in parameters if p.default is p.empty and "VAR_" not in p.kind.name]
    yield f"{name} needs only ({', '.join(required)})"


def commands():
    from tiltyard.cli.main import tiltyard as command

    yield from _command("tiltyard", command)


def _command(name, command):
    context = click.Context(command)
    yield name
    arguments = [parameter for parameter in command.params if isinstance(parameter, click.Argument)]
    yield from (f"{name} (argument {place})" for place in range(1, len(arguments) + 1))
    for option in command.get_params(context):
        if isinstance(option, click.Option) and option.name != "help":
            for flag in (*option.opts, *option.secondary_opts):
                yield f"{name} {flag}{'' if option.is_flag else ' VALUE'}"
                yield from (f"{name} {flag} {choice}" for choice in getattr(option.type, "choices", ()))
    if isinstance(command, click.Group):
        for word in command.list_commands(context):
            yield from _command(f"{name} {word}", command.get_command(context, word))


def http():
    from tiltyard.site.api.routes import api

    document = api.get_openapi_schema()
    schemas = document["components"]["schemas"]
    for address, operations in document["paths"].items():
        for method, operation in operations.items():
            name = f"{method.upper()} {address}"
            yield name
            yield from (f"{name} takes {each['in']} {each['name']}" for each in operation["parameters"])
            for content in operation.get("requestBody", {}).get("content", {}).values():
                yield from _fields(f"{name} takes ", content["schema"], schemas)
            for status, response in operation["responses"].items():
                for content in response.get("content", {}).values() if int(status) < 300 else ():
                    yield from _fields(f"{name} gives ", content["schema"], schemas)


def _fields(path, schema, schemas):
    """Each field by its path, with its types and choices. The schemas' own names are not promised."""
    if "$ref" in schema:
        yield from _fields(path, schemas[schema["$ref"].rpartition("/")[2]], schemas)
    elif tagged := schema.get("discriminator"):
        for tag, reference in tagged["mapping"].items():
            lines = _fields(f"{path}<{tag}>", {"$ref": reference}, schemas)
            yield from (line for line in lines if f"<{tag}>.{tagged['propertyName']} = " not in line)
    elif alternatives := schema.get("anyOf") or schema.get("oneOf"):
        for alternative in alternatives:
            yield from _fields(path, alternative, schemas)
    elif "allOf" in schema:  # a field with a default, whose type is a schema of its own
        yield f"{path}: any"
        for part in schema["allOf"]:
            yield from _fields(path, part, schemas)
    elif "properties" in schema:
        for name, field in schema["properties"].items():
            yield from _fields(f"{path}.{name}", field, schemas)
    elif "items" in schema:
        yield from _fields(f"{path}[]", schema["items"], schemas)
    else:
        yield f"{path}: {schema.get('type', 'any')}"
        yield from (f"{path} = {choice}" for choice in schema.get("enum", ()))


def addresses():
    from tiltyard.site.urls import urlpatterns

    yield from (f"/{pattern.pattern}" for pattern in urlpatterns)


def forms():
    """A browser may hold a form that it has yet to send, under its name."""
    from tiltyard.formats.registry import FORMATS
    from tiltyard.screens.kit import forms_of

    yield from (f"{name} {form}" for name, kind in FORMATS.items() for form in forms_of(kind))


def released_record(name):
    from tiltyard.files.record.document import read_record

    return read_record((HERE.parent / "releases/0.1.0/records" / f"{name}.json").read_bytes())


def screens():
    """One address of each screen, as the links of a released tournament have it."""
    from tests.crawling import crawl
    from tiltyard.screens.kit import KITS

    for name in (name for name in KITS if (HERE.parent / "releases/0.1.0/records" / f"{name}.json").exists()):
        found = {route.partition("?")[0]: route for route in sorted(crawl(released_record(name)))}
        yield from (f"{name} {route}" for screen, route in found.items() if not screen.endswith("/export"))


LISTINGS = (python, commands, http, addresses, forms)


def promised(listing):
    return set((HERE / f"{listing.__name__}.txt").read_text("utf-8").splitlines())


if __name__ == "__main__":
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.site.settings"
    django.setup()
    for listing in (*LISTINGS, screens):
        (path := HERE / f"{listing.__name__}.txt").touch()
        path.write_text("".join(f"{line}\n" for line in sorted(promised(listing).union(listing()))), "utf-8")
