# shellcheck shell=sh
# For the stages that test other platforms. Those have no cmocka or GMP to link, so their tests are
# built with no CMake, and with the stand-in for cmocka.
# shellcheck source=.ci/common.sh
. "$(dirname "$0")/common.sh"
root=$PWD
support=$root/tests/support
# shellcheck disable=SC2034  # the stages use it
test_flags="-O2 $strict -I$root/src/hit -I$support -I$support/stand_in"

# mingw-w64's isnan and its kin draw this warning, whatever their argument.
# shellcheck disable=SC2034  # the stages use it
mingw_flags=-Wno-float-conversion

# tests_in FOLDER [NAME]...: the names of the tests in tests/FOLDER, but for those given.
tests_in() (
    cd "$root/tests/$1" && shift
    for file in test_*.c; do
        name=${file#test_} name=${name%.c}
        case " $* " in *" $name "*) ;; *) echo "$name" ;; esac
    done
)

# compile_support COMPILER_AND_FLAGS...: into the current folder, but for what needs GMP.
compile_support() {
    grep -L '<gmp.h>' "$support"/*.c | xargs -d '\n' "$@" -c
}

# passes NAME COMMAND...: runs a test, and shows its output only if it fails.
passes() {
    log=$1.log
    shift
    timeout 900 "$@" >"$log" 2>&1 </dev/null || { cat "$log" && echo "FAILED: $*" && return 1; }
}

# Starts a Wine of this stage's own, which goes when the stage ends.
start_wine() {
    WINEPREFIX=$(mktemp -d)
    export WINEPREFIX WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe,winedbg.exe='
    export WINEDEBUG=-all,err+virtual # silent, unless it cannot set up a program's memory
    export LC_ALL=C.UTF-8
    trap 'wineserver -k || true; wineserver -w; rm -rf "$WINEPREFIX"' EXIT
    wineserver -p 60
    wine wineboot --init >/dev/null 2>&1
}
