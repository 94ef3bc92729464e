#!/usr/bin/env python3
"""Renders the PNG files and font.inc in this folder. The build does not run this.

Needs Pillow, rsvg-convert, optipng, and a folder that holds the Inter font:

    assets/render.py /usr/share/fonts/opentype/inter
"""

import subprocess
import sys
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

HERE = Path(__file__).parent

# src/demo/gfx/text.c reads the atlas by these same numbers.
EM = 40
CELL = 56
COLUMNS = 24
PEN = (6, 42)

CODE_POINTS = [
    *range(0x20, 0x7F),
    *range(0xA1, 0x100),
    *range(0x410, 0x450),  # Cyrillic
    0x2026,  # ellipsis
    *range(0x2190, 0x2194),  # arrows
    0x2212,  # minus
    0x25A1,  # a box, which stands for every other character
]


def render_font(folder: Path) -> None:
    """Each character has two cells, regular and then bold."""
    fonts = [
        ImageFont.truetype(str(folder / f"Inter-{weight}.otf"), EM)
        for weight in ("Regular", "SemiBold")
    ]
    rows = -(-2 * len(CODE_POINTS) // COLUMNS)
    atlas = Image.new("L", (COLUMNS * CELL, rows * CELL))
    lines = ["/* Made by render.py: code point, and its advance in regular and in bold. */"]
    for index, code in enumerate(CODE_POINTS):
        for bold, font in enumerate(fonts):
            cell = Image.new("L", (CELL, CELL))
            ImageDraw.Draw(cell).text(PEN, chr(code), 255, font, anchor="ls")
            row, column = divmod(2 * index + bold, COLUMNS)
            atlas.paste(cell, (column * CELL, row * CELL))
        regular, heavy = (font.getlength(chr(code)) for font in fonts)
        lines.append(f"{{0x{code:04X}, {{{regular:.2f}, {heavy:.2f}}}}},")
    atlas.point(lambda level: round(level / 17) * 17).save(HERE / "font.png")
    (HERE / "font.inc").write_text("\n".join(lines) + "\n")


def main() -> None:
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    render_font(Path(sys.argv[1]))
    for source in HERE.glob("*.svg"):
        subprocess.run(["rsvg-convert", source, "-o", source.with_suffix(".png")], check=True)
    # src/demo/web/images.js needs one chunk of unfiltered rows, in 8-bit grey or RGBA.
    plain_rows = ["-force", "-strip", "all", "-nx", "-f0"]
    subprocess.run(["optipng", "-quiet", *plain_rows, *HERE.glob("*.png")], check=True)


if __name__ == "__main__":
    main()
