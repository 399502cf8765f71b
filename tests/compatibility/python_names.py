"""Prints a line for each thing that a program can rely on in the installed Python package."""

import inspect
import typing

import ninefold

PROTOCOLS = ["array", "bool", "contains", "eq", "getitem", "hash", "iter", "len"]
SPECIAL = {f"__{name}__" for name in PROTOCOLS}


def is_ours(thing):
    return getattr(thing, "__module__", "").startswith("ninefold")


def describe_call(name, function):
    for place, parameter in enumerate(inspect.signature(function).parameters.values()):
        if parameter.kind == parameter.VAR_KEYWORD:
            for keywords in typing.get_args(parameter.annotation):
                for key in keywords.__annotations__:
                    print(f"{name} takes {key}=")
            continue
        if parameter.kind <= parameter.POSITIONAL_OR_KEYWORD:
            print(f"{name} takes {parameter.name} in place {place}")
        if parameter.kind >= parameter.POSITIONAL_OR_KEYWORD:
            print(f"{name} takes {parameter.name}=")
        if parameter.default is parameter.empty:
            print(f"{name} requires {parameter.name}")
        else:
            print(f"{name} defaults to {parameter.name}={parameter.default!r}")


def describe_class(name, kind):
    for base in kind.__mro__[1:]:
        if base.__module__ == "builtins" or base.__name__ in ninefold.__all__:
            print(f"{name} is a kind of {base.__name__}")
    if hasattr(kind, "_fields") and issubclass(kind, tuple):
        print(f"{name} unpacks as {', '.join(kind._fields)}")
    elif inspect.isfunction(kind.__init__) and is_ours(kind.__init__):
        describe_call(name, kind)
    for base in filter(is_ours, kind.__mro__):
        for member in [*vars(base), *inspect.get_annotations(base)]:
            if not member.startswith("_") or member in SPECIAL:
                value = getattr(kind, member, None) if member not in SPECIAL else None
                describe(f"{name}.{member}", value)


def describe(name, thing):
    print(name)
    if inspect.ismodule(thing):
        for member, value in vars(thing).items():
            if not member.startswith("_") and is_ours(value):
                describe(f"{name}.{member}", value)
    elif inspect.isclass(thing):
        describe_class(name, thing)
    elif inspect.isfunction(thing) or inspect.ismethod(thing):
        describe_call(name, thing)
    elif typing.get_origin(thing) is typing.Literal:
        for value in typing.get_args(thing):
            print(f"{name} may be {value!r}")


for public in [*ninefold.__all__, "__version__", "errors"]:
    describe(public, getattr(ninefold, public))
