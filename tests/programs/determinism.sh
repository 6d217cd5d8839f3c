#!/usr/bin/env bash
# One fight must end on the same hash in every build, drawn or not, and across a snapshot.
# shellcheck source=tests/programs/harness.bash
source "$(dirname "$0")/harness.bash"

line_up() {
    printf 'map basin\nseed %s\n' "${1:-7}"
    local vehicles=(bhk1 madcat owens loki vulture thor avatar sunder)
    for i in {0..7}; do echo "pilot p$i ${vehicles[i]} bot=$((1 + i % 3))"; done
}

ending='expect world.time == 120
expect world.kills > 3
print world.hash'

# fight BUILD [SEED]
fight() {
    printf '%s\nwait 120\n%s\n' "$(line_up "${2:-}")" "$ending" | "$root/build/$1/podbay" sim -
}

# agrees BUILD [SECONDS]: with gcc -O2: straight through, drawing once in so many seconds, and from
# the snapshot that gcc -O2 saved half way.
agrees() {
    local expected
    expected=$(fight gcc-O2)
    same "$(fight "$1")" "$expected"
    printf '%s\nwait 60\nsave half.snap\n' "$(line_up)" | "$root/build/gcc-O2/podbay" sim -
    same "$(printf 'load half.snap\nwait 60\n%s\n' "$ending" | "$root/build/$1/podbay" sim -)" "$expected"
    {
        line_up
        for i in $(seq $((120 / ${2:-5}))); do printf 'wait %s\nscreenshot p%s cockpit /dev/null\n' "${2:-5}" $((i % 8)); done
        echo "$ending"
    } >drawn.sim
    same "$("$root/build/$1/podbay" sim drawn.sim)" "$expected"
}

long_every_build_agrees_when_drawn_each_second() {
    for build in gcc-O0 gcc-O2 clang-O0 clang-O2 sanitize; do agrees $build 1; done
}

# A football match has all that a race has, and more. Each build starts from the last one's snapshot.
test_the_hover_game() {
    {
        printf 'game vtv\nmap gauntlet\nrules football\n'
        local vehicles=(bug blkspk gator bttlbrg dark grunt skeeter bull)
        for i in {0..7}; do echo "pilot p$i ${vehicles[i]} bot=$((1 + i % 3))"; done
    } >start.sim
    local end='expect world.kills > 3\nprint world.hash\n' expected
    expected=$(printf "%s\nwait 150\n$end" "$(cat start.sim)" | "$root/build/gcc-O2/podbay" sim -)
    printf '%s\nsave s.snap\n' "$(cat start.sim)" | "$PODBAY" sim -
    for build in gcc-O0 clang-O0 clang-O2 sanitize gcc-O2; do
        same "$(printf "%s\nwait 150\n$end" "$(cat start.sim)" | "$root/build/$build/podbay" sim -)" "$expected"
        printf 'load s.snap\nwait 30\nscreenshot p1 cockpit /dev/null\nsave s.snap\n' | "$root/build/$build/podbay" sim -
    done
    same "$(printf "%s\n$end" "load s.snap" | "$PODBAY" sim -)" "$expected"
}

test_gcc_o0() { agrees gcc-O0; }
test_gcc_o2() { agrees gcc-O2; }
test_clang_o0() { agrees clang-O0; }
test_clang_o2() { agrees clang-O2; }
test_sanitized() { agrees sanitize; }

test_the_seed_matters() {
    local seven eight
    seven=$(fight gcc-O2 7)
    eight=$(fight gcc-O2 8)
    [ "$seven" != "$eight" ] || fail "two seeds gave one hash"
}

long_a_day_of_missions_on_one_host() {
    "$root/scripts/build" soak soak
    GLIBC_TUNABLES=glibc.malloc.tcache_count=0 "$root/build/soak/tests/soak" 24
}

long_many_seeds() {
    local expected
    for seed in {1..100}; do
        expected=$(fight gcc-O2 "$seed")
        same "$(fight clang-O2 "$seed")" "$expected"
    done
}

long_an_hour_of_64_bots_still_saves_and_loads() {
    {
        echo "map basin"
        seq -f 'pilot h%g bhk1 bot=3' 32
        seq -f 'pilot m%g madcat bot=2' 32
        for _ in {1..360}; do printf 'wait 10\nsave s.snap\nload s.snap\n'; done
        echo "expect world.kills > 1000"
    } | "$root/build/gcc-O2/podbay" sim -
}

"$@"
