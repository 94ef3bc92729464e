#!/bin/sh
# screenshots.sh HITTEST [windows]: --screenshot writes wherever it is told to, and loses nothing.
# With "windows", HITTEST starts the Windows program under Wine.
# shellcheck disable=SC2317  # the functions are called through `check`
hittest=$1
system=${2:-posix}
tests=$(cd "$(dirname "$0")/.." && pwd)
# shellcheck source=tests/support/check.sh
. "$tests/support/check.sh"
art=$tests/images/rgba8.png
mkdir here

# shoot PATH [ARGS]...: always the same picture. $limit is a command to run the program under.
limit=
shoot() { $limit "$hittest" --seed 1 --size 400x300 --screenshot "$@" 2>err; }
saves() { shoot "$1" && cmp -s "${2:-$1}" expected.png; }
fails() { shoot "$1"; [ $? = 1 ] && grep -qF "cannot write $1: ${2-}" err; }
spares_input() { shoot "$1" "$2"; [ $? = 2 ] && cmp -s "$2" "$art"; }
holds() { [ "$(find here -mindepth 1 | LC_ALL=C sort | sed 's|^here/||' | paste -sd ' ' -)" = "$1" ]; }
empty_folder() { rm -rf here && mkdir here; }
shoot expected.png || exit 1

name='спрайт 猫 😀 é.png'
cp "$art" "here/$name"
ln "here/$name" here/hard.png
check "the input, by another spelling" spares_input "./here/../here/$name" "here/$name"
check "the input, by a hard link" spares_input here/hard.png "here/$name"
check "the input, as B" eval "shoot here/hard.png built-in 'here/$name'; [ \$? = 2 ]"
rm here/hard.png
check "over a file with any UTF-8 name" saves "here/$name"
check "a new file with such a name" saves "here/新$name"
check "and nothing else is left" holds "$name 新$name"

empty_folder
mkdir here/folder.png
longest=$(printf '%0200d.png' 0)
cp "$art" "here/$longest"
check "over a file with a long name" saves "here/$longest"
check "a folder is refused" fails here/folder.png

# A limit on the size of files stands in for a full disk. Wine would not survive its signal.
small_disk() { (ulimit -f 2 && { [ "$system" = posix ] || trap '' XFSZ; } && exec "$@"); }
empty_folder
cp "$art" here/old.png
: >here/empty.png
limit=small_disk
for file in old new empty; do check "a full disk, for the $file file" fails here/$file.png; done
limit=
check "spares the old file" cmp -s here/old.png "$art"
check "and the empty one" [ ! -s here/empty.png ]
check "and leaves no other" holds 'empty.png old.png'

if [ "$system" = windows ]; then
    check "the input, in capitals and with backslashes" spares_input 'HERE\OLD.PNG' here/old.png
    check "the input, by its drive" spares_input "Z:$PWD/here/old.png" here/old.png
    check "a device" shoot NUL
    chmod a-w here/old.png
    [ "$(id -u)" = 0 ] || check "a read-only file is refused" fails here/old.png
    finish
    exit
fi

ln -s old.png here/link.png
ln -s absent.png here/dangling.png
check "the input, by a symbolic link" spares_input here/link.png here/old.png
limit=small_disk
for file in link dangling; do check "a full disk, through the $file link" fails here/$file.png; done
limit=
check "spares what the link leads to" cmp -s here/old.png "$art"
check "and no part of a picture" [ ! -s here/absent.png ]
chmod 640 here/old.png
check "through a symbolic link" saves here/link.png here/old.png
check "which stays one" [ -L here/link.png ]
check "and the file keeps its permissions" [ -n "$(find here/old.png -perm 640)" ]
check "through a link to no file yet" saves here/dangling.png here/absent.png

check "a device" shoot /dev/null
check "a pipe" eval 'shoot /dev/stdout | cmp -s - expected.png'
# shellcheck disable=SC2094  # what is written is read back from the same open file
{ shoot /dev/stdout; cmp -s - expected.png; } >held <held
check "standard output, if that is a file" [ $? = 0 ]

# Once its only reader has gone, descriptor 4 is a closed pipe.
mkfifo pipe
# shellcheck disable=SC2094
exec 3<>pipe 4>pipe 3<&-
"$hittest" --report >&4 2>err
check "a closed pipe is an error, not a signal" [ $? = 1 ]
check "and is named" grep -q 'Broken pipe' err

# Root must first give up its right to write anywhere.
[ "$(id -u)" != 0 ] || limit='setpriv --bounding-set -dac_override --inh-caps -dac_override'
if $limit true 2>/dev/null; then
    cp "$art" here/old.png && chmod a-w here/old.png
    check "a read-only file is refused" fails here/old.png 'Permission denied'
    check "and spared" cmp -s here/old.png "$art"
    chmod u+w here/old.png && chmod a-w here
    limit="small_disk $limit"
    check "a full disk, in a read-only folder" fails here/old.png
    check "spares the file too" cmp -s here/old.png "$art"
    limit=${limit#small_disk }
    check "a file in a read-only folder" saves here/old.png
    chmod u+w here
fi
finish
