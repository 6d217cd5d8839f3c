#!/usr/bin/env bash
# A short, seeded run of every fuzz target, which also replays tests/data/fuzz.
# shellcheck source=tests/programs/harness.bash
source "$(dirname "$0")/harness.bash"

test_every_target() {
    for target in $("$root/scripts/fuzz"); do
        case $target in
        script | bay | mission | snapshot | host | pod) runs=100 ;; # Each loads or plays a mission.
        kept | content | obj) runs=600 ;; # Each writes and mounts files.
        *) runs=2000 ;;
        esac
        FUZZ_FOLDER=$scratch "$root/scripts/fuzz" "$target" -seed=1 -runs=$runs >log 2>&1 ||
            fail "$target: $(tail -n 60 log)"
        has '^Done [0-9]+ runs' log
    done
}

"$@"
