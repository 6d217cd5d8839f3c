# What the program tests share. A script sources this, defines its test_ functions, and ends with
# "$@". Each runs in a fresh folder, with no display and none of the user's settings.
# shellcheck shell=bash
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
: "${PODBAY:=$root/build/sanitize/podbay}"
: "${PODRES:=$(dirname "$PODBAY")/podres}"
scratch=$(mktemp -d)
clean_up() {
    jobs -p | xargs -r kill 2>/dev/null || true
    wait
    rm -rf "$scratch"
}
trap clean_up EXIT
cd "$scratch"
export PODBAY_HOME="$scratch/home"
unset PODRES_OODLE DISPLAY WAYLAND_DISPLAY SDL_VIDEODRIVER

fail() {
    echo "FAILED: $*" >&2
    exit 1
}

same() {
    [ "$1" = "$2" ] || fail "expected '$2', got '$1'"
}

# fails STATUS PATTERN COMMAND...: it exits so, with a matching error.
fails() {
    local status=0
    "${@:3}" >out 2>err || status=$?
    [ "$status" -eq "$1" ] || fail "${*:3}: status $status, not $1: $(cat err)"
    grep -qE -- "$2" err || fail "${*:3}: expected /$2/, got: $(cat err)"
}

# refuses STATUS PATTERN ARGUMENT...: podbay fails so, with no other output.
refuses() {
    fails "$1" "$2" timeout 120 "$PODBAY" "${@:3}"
    same "$(cat out)" ""
}

# has PATTERN FILE
has() {
    grep -qE -- "$1" "$2" || fail "expected /$1/ in: $(cat "$2")"
}

png_size() {
    od -An -j16 -N8 -tu1 "$1" | awk '{ print $3 * 256 + $4 "x" $7 * 256 + $8 }'
}

# wait_until WHAT COMMAND...: the limit is only there so that a failure ends.
wait_until() {
    for _ in $(seq "${PATIENCE:-900}"); do
        if "${@:2}"; then return; fi
        sleep 0.1
    done
    fail "waited in vain for $1; last report: $(tail -n 1 log); errors: $(cat err)"
}
