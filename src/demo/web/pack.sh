#!/bin/sh
# pack.sh PROJECT_FOLDER: joins the page's source, ./hittest.wasm and the art into ./hittest.html.
set -eu
script() { printf '<script type="%s">\n%s\n</script>\n' "$1" "$2"; }
{
    cat "$1/src/demo/web/page.html"
    for file in hittest.wasm "$1/assets/station.png" "$1/assets/rocket.png" "$1/assets/font.png"; do
        script text/base64 "$(base64 <"$file")"
    done
    script text/plain "$(cat "$1/LICENSE" "$1/assets/FONT-LICENSE")"
    # The scripts become one module, so their top-level names must differ. page.js comes last.
    script module "$(grep -hv '^import ' "$1"/src/demo/web/*.js)"
} >hittest.html
