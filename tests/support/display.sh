# shellcheck shell=sh
# For the shell tests that open a real window, after check.sh: a private X server. The test keeps the
# process id of its program in $demo.

# soon COMMAND...: true once the command is, within twenty seconds.
soon() {
    for _ in $(seq 200); do
        "$@" && return
        [ -z "${demo-}" ] || kill -0 "$demo" || return
        sleep 0.1
    done
    false
}

Xvfb -displayfd 3 -screen 0 1600x1000x24 -nolisten tcp -noreset 3>display 2>/dev/null &
server=$!
# shellcheck disable=SC2154  # check.sh sets $scratch
trap 'kill $server $demo 2>/dev/null; rm -rf "$scratch"' EXIT
soon [ -s display ] || exit 1
DISPLAY=:$(cat display)
export DISPLAY SDL_VIDEODRIVER=x11 SDL_FRAMEBUFFER_ACCELERATION=0
