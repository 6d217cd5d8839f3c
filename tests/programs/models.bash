# OBJ models for the tests to place on the range.
# shellcheck shell=bash

# cube HALF_WIDTH HEIGHT
cube() {
    for y in 0 "$2"; do
        printf "v %s $y %s\n" "-$1" "-$1" "$1" "-$1" "$1" "$1" "-$1" "$1"
    done
    printf 'f %s\n' '1 2 6 5' '2/1 3/1 7/1 6/1' '3//1 4//1 8//1 7//1' '4 1 5 8' '-4 -3 -2 -1'
}

# arch HALF_OPENING: one concave face, 16 m high, with an opening 12 m high.
arch() {
    printf 'v %s 0\n' '-20 0' "-$1 0" "-$1 12" "$1 12" "$1 0" '20 0' '20 16' '-20 16'
    echo 'f 1 2 3 4 5 6 7 8'
}

# place PROP_LINE: starts the folder `mod` afresh, with that on the range.
place() {
    rm -rf mod
    mkdir -p mod/map mod/model
    printf 'include range\nprop %s\n' "$1" >mod/map/range.txt
}

# hue X Y: of that place in look.png.
hue() {
    pngtopnm look.png | pamcut "$1" "$2" 1 1 | pnmtoplainpnm | tail -1 | awk '{
        print ($1 > 2 * $2 && $1 > 2 * $3) ? "red" : ($2 > 2 * $1 && $2 > 2 * $3) ? "green" \
            : ($3 > 2 * $1 && $3 > 2 * $2) ? "blue" : "other" }'
}

# look OPTION...: takes look.png from the range's start.
look() {
    "$PODBAY" sim - "$@" <<<$'pilot a bhk1\nscreenshot a main look.png' 2>err || fail "$(cat err)"
}

# shows HUE: just above the sight, and with no complaint.
shows() {
    look --mount mod
    same "$(cat err)$(hue 400 270)" "$1"
}
