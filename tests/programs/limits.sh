#!/usr/bin/env bash
# What is too big or absurd is refused, in 1 GiB. The sanitizers need more, so this is a plain build.
# shellcheck source=tests/programs/harness.bash
source "$(dirname "$0")/harness.bash"
PODBAY=$root/build/gcc-O2/podbay
ulimit -v $((1 << 20))

# repeated COUNT FORMAT: one line for each number from 1.
repeated() {
    awk -v count="$1" -v format="$2" 'BEGIN { for (i = 1; i <= count; i++) printf format "\n", i }'
}

# content_fails FILE PATTERN: with standard input as that file of a mod.
content_fails() {
    rm -rf mod
    mkdir -p "mod/$(dirname "$1")"
    cat >"mod/$1"
    "$PODBAY" check-content --mount mod >report 2>&1 && fail "$1 was accepted"
    has "$2" report
}

test_text_files() {
    truncate -s 100G huge
    refuses 1 "huge.*(limit|larger)" sim huge
    refuses 1 "(limit|larger)" sim /dev/zero
    refuses 1 "huge.*(limit|larger)" controls check huge
    printf 'key %05000d\n' 1 >long
    refuses 1 "long:1: .*4096" controls check long
    repeated 300 w | xargs >wordy
    refuses 1 "wordy:1: .*256" sim wordy
    repeated 600 'joy "Stick %d" 1 button 0x40' >many
    refuses 1 "many:513: .*512" controls check many
}

test_missions() {
    refuses 2 "63" play --bots 64
    refuses 2 "86400" play --time 86401
    repeated 65 'pilot p%d bhk1' >crowd
    refuses 1 "crowd:65: .*64" sim crowd
    echo 'wait 1e30' >forever
    refuses 1 "forever:1: " sim forever
}

test_content() {
    echo 'include loop' | content_fails vehicle/loop.txt "loop.txt:1: .*include"
    printf 'include bhk1\nbody tons -50\n' | content_fails vehicle/odd.txt "odd.txt:2: tons must be from"
    printf 'include puck\nbody tons nan\n' | content_fails vehicle/odd.txt "odd.txt:2: tons must be a number"
    printf 'joint a on b at 0 0 0\njoint b on a at 0 0 0\n' | content_fails model/bhk1.txt "bhk1.txt:1: .*'b'"
    echo 'joint a on a at 0 0 0' | content_fails model/bhk1.txt "bhk1.txt:1: .*'a'"
    repeated 30 'joint j%d at 0 0 0' | content_fails model/bhk1.txt "bhk1.txt:[0-9]+: .*24"
    { printf 'v 0 0 0\nv 1 0 0\nv 0 1 0\n' && repeated 20001 'f 1 2 3'; } |
        content_fails model/glacier_dish.obj "glacier_dish.obj.*20000"
    printf 'v 0 nan 0\n' | content_fails model/glacier_dish.obj "glacier_dish.obj:1: "
}

test_stored_bindings_and_a_stored_mod_still_open() {
    stored=$root/tests/data/stored
    same "$("$PODBAY" controls check "$stored/CONTROLS.MAP" | sort)" \
        "$(sed '/^#/d; s/button 64/button 0x40/' "$stored/CONTROLS.MAP" | sort)"
    printf 'pilot a sprinter\naxis a throttle 1\nwait 10\nexpect a.speed > 80\n' |
        "$PODBAY" sim - --mount "$stored/mod"
}

"$@"
