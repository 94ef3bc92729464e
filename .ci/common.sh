# shellcheck shell=sh
# For the stages of CI. Each runs alone too, once .ci/run has installed the tools.
set -eu
cd "$(dirname "$0")/.."
jobs=$(nproc)
strict='-Wall -Wextra -Wconversion -Wshadow -Wpedantic -Wstrict-prototypes -Werror'

# configure NAME COMPILER FLAGS [CMAKE_OPTION]...: sets up build-NAME, with strict warnings.
configure() {
    folder=build-$1 compiler=$2 flags=$3
    shift 3
    cmake -S . -B "$folder" -DBUILD_TESTING=ON -DCMAKE_BUILD_TYPE=None -DCMAKE_C_COMPILER="$compiler" \
        -DCMAKE_C_FLAGS="$strict $flags" "$@" >/dev/null
}

# build NAME COMPILER FLAGS TARGETS [CMAKE_OPTION]...: configures, and builds.
build() {
    name=$1 compiler=$2 flags=$3 targets=$4
    shift 4
    configure "$name" "$compiler" "$flags" "$@"
    # shellcheck disable=SC2086  # the list is meant to split
    cmake --build "$folder" --parallel "$jobs" --target $targets >/dev/null
}
