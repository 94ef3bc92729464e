# shellcheck shell=sh
# For the shell tests: a scratch folder to work in, and a tally.
passed=0
failed=0
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch" || exit 1

# check DESCRIPTION COMMAND...: a failure also shows the file `err`, where tests keep messages.
check() {
    description=$1
    shift
    if "$@"; then passed=$((passed + 1)); else
        failed=$((failed + 1))
        echo "FAILED: $description"
        [ ! -s err ] || sed 's/^/    the last message was: /' err >&2
    fi
}

finish() {
    echo "$passed passed, $failed failed"
    [ "$failed" = 0 ] && [ "$passed" -gt 0 ]
}
