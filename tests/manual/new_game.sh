#!/bin/sh
# new_game.sh COMPILER HIT_LIBRARY [FLAGS]: what ./run new writes and refuses, and a newcomer's first
# edits. .ci/package builds a new game with its own hit.c and CMakeLists.txt.
# shellcheck disable=SC2317  # most functions are called through `check`
root=$(cd "$(dirname "$0")/../.." && pwd)
compiler=$1 library=$2 flags=${3-}
# shellcheck source=tests/support/check.sh
. "$root/tests/support/check.sh"
# shellcheck source=tests/manual/readme_game.sh
. "$root/tests/manual/readme_game.sh"
export SDL_VIDEODRIVER=dummy

new() { python3 -B "$root/src/new_game.py" "$@" >out 2>err; }
refuses() {
    words=$1
    shift
    before=$(find . ! -name out ! -name err)
    ! new "$@" && grep -q "$words" err && [ "$(find . ! -name out ! -name err)" = "$before" ]
}
# shellcheck disable=SC2046,SC2086  # the flags are meant to split
builds() { "$compiler" $flags "$1/game.c" "$library" $(sdl_flags) -lm -o "$1/game"; }
plays() { "$1/game" "$2" >out 2>err; }
fails() { ! "$@"; }

mkdir used && : >used/.hidden && : >file
check "a folder with anything in it is refused" refuses 'is not empty' used
check "and so is a file" refuses 'Cannot write to file' file
check "and an unknown example" refuses 'one of: .*platformer' fresh ../examples/rooms
check "and minimal" refuses 'cannot start from' fresh minimal
check "and no folder" refuses Usage
check "and an option" refuses Usage --help

for example in rooms fly ball; do
    check "a game starts from $example" new "$example" "$example"
    check "and has the headers that it needs" builds "$example"
    check "and the images" plays "$example" 5
done
check "and no others" [ ! -e ball/art ]
check "of either" [ ! -e rooms/walking.h ]

mkdir 'my game'
check "an empty folder will do" new 'my game'
check "the next commands are printed" grep -qx "    cd 'my game'" out
check "nothing points into the repository" fails grep -rqF -e "$root" -e docs/examples 'my game'

# The first coin is beyond a slope and a jump.
sed 's/ZOOM = 2/ZOOM = 4/' "$root/docs/examples/platformer.c" >'my game/game.c'
check "the platformer builds with art twice as large" builds 'my game'
check "and plays" plays 'my game' 200
check "and climbs its slopes" grep -q '^coins: [1-9]' out

sed 's/"B S \* Jj/"B S ? Jj/' "$root/docs/examples/platformer.c" >'my game/game.c'
check "it builds with a slip in its map" builds 'my game'
check "but does not play" fails plays 'my game' 5
check "and says where the slip is" grep -q '^row 11, column 5 of the map' err
finish
