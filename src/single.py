#!/usr/bin/env python3
"""single.py FOLDER: writes the module as one hit.c, beside its public headers and its licence.

This is an amalgamation: the internal headers once, and then each .c file with its .inl files pasted
in. A .c file's static names must stay its own, so one that another file also uses gets the file's
name as a suffix. That is also how each SIMD back end keeps its own copy of the kernels.
"""

import re
import shutil
import sys
from pathlib import Path

MODULE = Path(__file__).resolve().parent / "hit"
COPIED = ("hit.h", "hit_sdl.h", "LICENSE")

PREAMBLE = """\
/* hit: exact 2D collision tests, in one C11 file. hit.h is the reference. MIT licence.
 *
 *     cc -O2 game.c hit.c -lm
 *
 * Generated from the folder src/hit by `./run single`. Read and edit that folder, not this file;
 * its README.md lists the optional flags and hooks. */
#ifdef __cplusplus
#error "hit.c is C: compile it with `cc -O2 -c hit.c`, and link hit.o into your C++ program"
#else
#include "hit.h"

/* Not every inline helper is used on every CPU, and outside a header clang would say so. */
#ifdef __clang__
#pragma clang diagnostic ignored "-Wunused-function"
#endif
"""

INCLUDE = re.compile(r'^#include "(.*)".*\n', re.MULTILINE)
DEFINE = re.compile(r"^#define (\w+)", re.MULTILINE)
DIRECTIVE = re.compile(r"^#(?:.*\\\n)*.*", re.MULTILINE)
NOT_CODE = r"""/\*[\s\S]*?\*/|//.*|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|#include <.*>"""
NAME = r"\b[A-Za-z_]\w*"


def without_comments(text: str) -> str:
    return re.sub(NOT_CODE, " ", text)


def names_used(text: str) -> set[str]:
    return set(re.findall(NAME, without_comments(text)))


def private_names(text: str) -> set[str]:
    """The functions, variables, types and enum constants that `text` declares at file scope."""
    code = DIRECTIVE.sub("", without_comments(text))
    tokens = re.findall(r"\w+|\S", code)
    names = set()
    brackets: list[str] = []  # those that are open; an enum's brace is noted as "enum"
    in_initializer = False
    for i, (token, following) in enumerate(zip(tokens, tokens[1:])):
        if token in "([{":
            brackets.append("enum" if "enum" in tokens[max(i - 2, 0):i] else token)
        elif token in ")]}":
            brackets.pop()
        elif brackets == ["enum"] and tokens[i - 1] in "{,":
            names.add(token)
        elif not brackets and token in "=,;":
            in_initializer = token == "="
        elif not brackets and not in_initializer and following in "([{=,;":
            names.add(token)
    not_ours = re.compile(r"hit_|_|\W|(struct|union|enum)$")
    return {name for name in names if not not_ours.match(name)} - set(DEFINE.findall(text))


def expand(path: Path, headers: dict[Path, str]) -> str:
    """The file with its .inl files pasted in. Its headers go to `headers`, in dependency order."""

    def included(match: re.Match[str]) -> str:
        file = (path.parent / match[1]).resolve()
        if file.suffix != ".h":
            return expand(file, headers)
        if file not in headers and file.name not in COPIED:
            headers[file] = expand(file, headers)
        return ""

    title = f"\n/* ======== {path.relative_to(MODULE).as_posix()} */\n\n"
    return title + INCLUDE.sub(included, path.read_text(encoding="utf-8"))


def add_suffix(text: str, names: set[str], suffix: str, shared: set[str]) -> str:
    """Leaves alone the members of shared structs, such as the first name in `.pack = pack`."""

    def renamed(match: re.Match[str]) -> str:
        member_access, name = match.groups()
        keeps_name = name not in names or (member_access and name in shared)
        return match[0] if keeps_name else f"{match[0]}__{suffix}"

    return re.sub(rf"{NOT_CODE}|(\.|->)?({NAME})", renamed, text)


def amalgamate() -> str:
    headers: dict[Path, str] = {}
    sources = {path.stem: expand(path, headers) for path in sorted(MODULE.glob("*.c"))}
    parts = [PREAMBLE, *headers.values()]
    shared = names_used("".join(parts) + (MODULE / "hit.h").read_text(encoding="utf-8"))
    used = {stem: names_used(text) for stem, text in sources.items()}
    for stem, text in sources.items():
        elsewhere = set().union(*(names for other, names in used.items() if other != stem))
        parts.append(add_suffix(text, private_names(text) & elsewhere, stem, shared))
        parts.extend(f"#undef {macro}\n" for macro in sorted(set(DEFINE.findall(text))))
    return "".join(parts) + "#endif /* not C++ */\n"


def main() -> None:
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    folder = Path(sys.argv[1])
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "hit.c").write_text(amalgamate(), encoding="utf-8")
    for name in COPIED:
        shutil.copyfile(MODULE / name, folder / name)


if __name__ == "__main__":
    main()
