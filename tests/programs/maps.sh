#!/usr/bin/env bash
# Bots on every map and course, and the contact sheets.
# shellcheck source=tests/programs/harness.bash
source "$(dirname "$0")/harness.bash"

quick=$root/build/gcc-O2/podbay

# play_out GAME MAP SEED: twelve bots play for five minutes. They must get kills, and none may stay
# on its feet within three metres of one spot for more than ten seconds, even to shoot.
play_out() {
    local vehicles=(bhk1 madcat owens loki vulture thor avatar sunder)
    local values state=gait
    [ "$1" = mech ] || state=mode vehicles=(quark gator dragon mule dark ripper skeeter tarantula)
    values=$(for i in {0..11}; do echo -n "p$i.x p$i.y p$i.alive p$i.$state "; done)
    {
        printf 'game %s\nmap %s\nseed %s\n' "$@"
        for i in {0..11}; do echo "pilot p$i ${vehicles[i % 8]} bot=$((1 + i % 3))"; done
        for _ in {1..600}; do printf 'wait 0.5\nprint %s\n' "$values"; done
        echo "expect world.kills >= 3"
    } | "$quick" sim - | cut -d= -f2 | paste - - - - | awk -v place="$*" '{
        p = (NR - 1) % 12
        if (!(p in x) || !$3 || ($1 - x[p]) ^ 2 + ($2 - y[p]) ^ 2 > 9) {
            x[p] = $1; y[p] = $2; still[p] = 0
        } else if ($4 != "down" && (still[p] += 0.5) == 10.5) {
            print place ": p" p " is stuck at " $1 " " $2 " after " int(NR / 24) " s"
            stuck = 1
        }
    } END { exit stuck || NR != 7200 }' || fail "$*"
}

every_map() {
    "$quick" list maps >places
    while read -r map game _; do
        for seed in "$@"; do play_out "$game" "$map" "$seed"; done
    done <places
}

test_bots_get_kills_and_are_never_stuck() { every_map 1; }
long_bots_are_never_stuck_with_other_seeds() { every_map 2 3 4 5 6; }

test_contact_sheets() {
    "$quick" sheets here --detail low >out
    same "$(while read -r file; do echo "${file#here/} $(png_size "$file")"; done <out | xargs)" \
        "mech-vehicles.png 1920x640 mech-canopies.png 1920x640 mech-maps.png 2880x1600 vtv-vehicles.png 2400x2560 vtv-canopies.png 1920x640 vtv-maps.png 2880x1600"
    pngtopnm here/mech-maps.png | pamdice -width 480 -height 320 -outstem tile
    same "$(md5sum tile_* | cut -c1-32 | sort -u | wc -l)" $((9 * 3 + 1)) # The spare ones are black.
}

"$@"
