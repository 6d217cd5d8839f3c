# What the tests of podres share.
# shellcheck shell=bash
# shellcheck source=tests/programs/harness.bash
source "$(dirname "${BASH_SOURCE[0]}")/harness.bash"

helpers=$(dirname "$PODRES")/tests
tab=$'\t'

podres() {
    "$PODRES" "$@"
}

forge() {
    "$helpers/forge" "$@"
}

# sample FILE: a copy of the Wolfenstein II sample.
sample() {
    cp "$root/tests/data/wolfenstein2.resources" "$1"
}

# container FILE TYPE/NAME=TEXT...
container() {
    local folder item
    folder=$(mktemp -d -p .)
    for item in "${@:2}"; do
        mkdir -p "$folder/$(dirname "${item%=*}")"
        printf %s "${item##*=}" >"$folder/${item%=*}"
    done
    podres pack "$folder" "$1" 2>/dev/null
    rm -r "$folder"
}

# field CONTAINER NAME FIELD
field() {
    podres info "$1" "$2" | sed -n "s/^$3=//p"
}

# empty_manifest FILE: the layers day and night, of which day is the default, and no lines.
empty_manifest() {
    printf 'MRL\1\0\0\0\2\3\0\0\0day\5\0\0\0night\0\0\0\1\0\0\0\0' >"$1"
    head -c 16 /dev/zero >>"$1"
}

# lines A B...: the arguments, one on each line, with | for a tab.
lines() {
    printf '%s\n' "$@" | tr '|' "$tab"
}
