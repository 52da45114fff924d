"""What is written by hand agrees with the declared options, and each front end offers what they say."""

import inspect
import re
import typing

import click
import pytest

import tiltyard
from tiltyard.cli.declared import flag_name
from tiltyard.cli.main import tiltyard as commands
from tiltyard.files.options import OPTIONS, Place, Type
from tiltyard.formats.registry import REGISTRY
from tiltyard.screens.fields import Fields
from tiltyard.screens.kit import KITS
from tiltyard.screens.options import fields_of, settings_in

each_format = pytest.mark.parametrize("kind", list(REGISTRY))
PYTHON_TYPES = {Type.SWITCH: bool, Type.NUMBER: int}


def flags_of(*words):
    command, context = commands, click.Context(commands)
    for word in words:
        command = command.get_command(context, word)
    return {param.name: param for param in command.get_params(click.Context(command))}


@each_format
def test_the_typed_keywords_are_the_declared_options(kind):
    declared = OPTIONS[kind].offered(Place.PYTHON)
    for function in (
        getattr(tiltyard, f"new_{kind.replace('-', '_')}"),
        REGISTRY.load(kind, "api").change_settings,
    ):
        (keywords,) = typing.get_args(inspect.signature(function).parameters["options"].annotation)
        assert keywords.__annotations__.keys() == declared.keys()
        for name, annotation in keywords.__annotations__.items():
            assert {PYTHON_TYPES.get(declared[name].type, str), type(None)} <= set(
                typing.get_args(annotation)
            )


@each_format
def test_each_option_has_its_flags(kind):
    for place, flags in (
        (Place.NEW_COMMAND, flags_of("new", kind)),
        (Place.SETTINGS_COMMAND, flags_of("settings")),
    ):
        for name, option in OPTIONS[kind].offered(place).items():
            assert flag_name(name) in flags[name].opts
            assert flags[name].help == option.help
            if option.type is Type.CHOICE:
                assert list(flags[name].type.choices) == list(option.choices)


@each_format
def test_a_flags_help_gives_the_declared_default_and_limits(kind):
    for option in OPTIONS[kind].offered(Place.NEW_COMMAND).values():
        if said := re.search(r"by default ([A-Z\d][A-Z\d,]*?)(?:, |\.$)", option.help):
            assert said[1] == fields_of(OPTIONS[kind])[option.name].replace(" ", "")
        if option.limits and (span := re.search(r"(\d+) to (\d+)", option.help)):
            assert option.limits == range(int(span[1]), int(span[2]) + 1)


@each_format
def test_http_takes_what_python_takes(kind):
    from tiltyard.site.api.formats import SETTINGS

    sites_own = {"titles", "k", "d", "w"} if kind == "tables" else set()
    assert OPTIONS[kind].offered(Place.PYTHON).keys() - SETTINGS[kind].model_fields.keys() == sites_own


def test_http_sets_how_a_swiss_counts_unplayed_rounds_and_orders_equal_ratings():
    from tiltyard.site.api.formats import SETTINGS

    sent = SETTINGS["swiss"].model_validate({"system": "fide", "unplayed": "club", "equal_ratings": "lot"})
    settings = sent.upon(OPTIONS["swiss"].defaults)
    assert (settings.system, settings.unplayed, settings.last_key) == ("fide", "club", "lot")


@each_format
def test_a_form_that_is_sent_back_untouched_gives_the_defaults(kind):
    options = OPTIONS[kind]
    assert settings_in(options, fields_of(options)) == options.defaults
    assert KITS[kind].settings(Fields(KITS[kind].setup(Fields()).context["values"])) == options.defaults


@each_format
def test_every_choice_of_an_enumeration_is_declared(kind):
    for option in OPTIONS[kind].offered(Place.EVERYWHERE).values():
        if option.type is Type.CHOICE and (members := type(next(iter(option.choices)))) is not str:
            assert list(option.choices) == list(members)


def test_options_of_one_name_share_a_flag_and_so_must_agree():
    seen = {}
    for options in OPTIONS.values():
        for name, option in options.offered(Place.SETTINGS_COMMAND).items():
            flag = (option.type, list(option.choices), option.help, option.spellings)
            assert seen.setdefault(name, flag) == flag
