#!/usr/bin/env python3
"""./run new FOLDER [EXAMPLE]: starts a game of your own from an example, by default the platformer.

The folder gets game.c, the module as one file, the headers and images that the game uses, the
licence and a CMakeLists.txt. It needs nothing of this repository afterwards.
"""

import re
import shlex
import sys
from pathlib import Path
from typing import NoReturn

import single

ROOT = Path(__file__).resolve().parent.parent
EXAMPLES = ROOT / "docs" / "examples"
HEADER_FOLDERS = (EXAMPLES, EXAMPLES / "recipes", single.MODULE)
ART_FOLDERS = (EXAMPLES / "art", ROOT / "assets")
IMAGE = re.compile(r'"(\w+\.png)"')


def refuse(why: str) -> NoReturn:
    print(why, file=sys.stderr)
    sys.exit(2)


def find(name: str, folders: tuple[Path, ...]) -> Path:
    return next(folder / name for folder in folders if (folder / name).is_file())


def add_source(files: dict[str, bytes], name: str, source: Path) -> None:
    """Adds a C file, and the headers and images that it names."""
    files[name] = source.read_bytes()
    text = source.read_text(encoding="utf-8")
    for image in IMAGE.findall(text):
        files[f"art/{image}"] = find(image, ART_FOLDERS).read_bytes()
    for header in single.INCLUDE.findall(text):
        if header not in files:
            add_source(files, header, find(header, HEADER_FOLDERS))


def game_files(example: str) -> dict[str, bytes]:
    files = {
        "hit.c": single.amalgamate().encode(),
        "LICENSE": (ROOT / "LICENSE").read_bytes(),
        "CMakeLists.txt": (EXAMPLES / "new_game.cmake").read_bytes(),
    }
    add_source(files, "game.c", EXAMPLES / f"{example}.c")
    return files


def main() -> None:
    names = sorted(path.stem for path in EXAMPLES.glob("*.c") if path.stem != "minimal")
    choices = f"EXAMPLE is one of: {' '.join(names)}"
    if len(sys.argv) not in (2, 3) or sys.argv[1][:1] in ("", "-"):
        refuse(f"Usage: ./run new FOLDER [EXAMPLE]\n{choices}")
    folder, example = Path(sys.argv[1]), [*sys.argv, "platformer"][2]
    if example not in names:
        refuse(f"A game cannot start from {example!r}. {choices}")
    try:
        if folder.exists() and any(folder.iterdir()):
            refuse(f"{folder} is not empty. Name a new folder, or an empty one.")
        for name, content in game_files(example).items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(content)
    except OSError as error:
        refuse(f"Cannot write to {folder}: {error.strerror}")
    print(f"Your game is {folder / 'game.c'}. To build and play it:\n")
    print(f"    cd {shlex.quote(str(folder))}")
    print("    cmake -S . -B build && cmake --build build")
    print("    build/game")


if __name__ == "__main__":
    main()
