#!/usr/bin/env bash
# What a released version stored still opens. unit/test_stored.c has the settings and pilots, and
# results.sh the score sheets.
# shellcheck source=tests/programs/harness.bash
source "$(dirname "$0")/harness.bash"
# shellcheck source=tests/programs/bay.bash
source "$root/tests/programs/bay.bash"
stored=$root/tests/data/stored

test_bindings() {
    same "$("$PODBAY" controls check "$stored/CONTROLS.MAP" | sort)" \
        "$(sed '/^#/d; s/button 64/button 0x40/' "$stored/CONTROLS.MAP" | sort)"
}

test_a_mod_loose_and_packed() {
    printf 'pilot a sprinter\naxis a throttle 1\nwait 10\nexpect a.speed > 80\n' >script
    "$PODBAY" sim script --mount "$stored/mod"
    "$PODBAY" sim script --mount "$stored/packed-mod"
}

test_a_bay_file() {
    start_host --bay "$stored/bay.txt" --missions 1 --results sheets
    tell list
    host_says 'pod Blue is missing'
    has 'High Street: lobby, mech caldera' host.log
    tell start
    wait "$host"
    same "$(jq -c '[.map, .rules, .seconds, (.pilots | length)]' sheets/*.json)" '["caldera","teams",2,3]'
}

"$@"
