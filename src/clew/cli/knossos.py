"""Rewrite arguments that the knossos maze generator accepts into forms that click can parse."""

_SHORT = ("-A=", "-W=", "-H=", "-O=", "-T=")
_MAY_BE_BARE = {
    "--bias": "north-east",
    "--growing-method": "newest",
    "-T": "narrow",
    "--output-type": "narrow",
}
_SUBCOMMANDS = ("ascii", "game-map", "image", "help")


def normalise_arguments(arguments: list[str]) -> list[str]:
    """`-W=5` becomes `-W 5`, and a bare `--bias` gets its default."""
    found: list[str] = []
    for index, argument in enumerate(arguments):
        following = arguments[index + 1] if index + 1 < len(arguments) else "-"
        if argument == "--":
            return found + arguments[index:]
        if argument.startswith(_SHORT):
            found += [argument[:2], argument[3:]]
        elif argument in _MAY_BE_BARE and (following[:1] == "-" or following in _SUBCOMMANDS):
            found += [argument, _MAY_BE_BARE[argument]]
        else:
            found.append(argument)
    return found
