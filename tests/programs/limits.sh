#!/usr/bin/env bash
# What is too big or absurd is refused, in 1 GiB. The sanitizers need more, so this is a plain build.
# shellcheck source=tests/programs/harness.bash
source "$(dirname "$0")/harness.bash"
PODBAY=$root/build/gcc-O2/podbay
ulimit -Sv $((1 << 20))

# repeated COUNT FORMAT: one line for each number from 1.
repeated() {
    awk -v count="$1" -v format="$2" 'BEGIN { for (i = 1; i <= count; i++) printf format "\n", i }'
}

# has_limit PATTERN: the folder `mod` is refused.
has_limit() {
    "$PODBAY" check-content --mount mod >report 2>&1 && fail "no /$1/: it was accepted"
    has "$1" report
}

# content_fails FILE PATTERN: with standard input as that file of a mod.
content_fails() {
    rm -rf mod
    mkdir -p "mod/$(dirname "$1")"
    cat >"mod/$1"
    has_limit "$2"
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

# lies OFFSET BYTES PATTERN: with that put into the one entry of a zip's list of files.
lies() {
    cp true.zip lying.zip
    printf '%b' "$2" | dd of=lying.zip bs=1 conv=notrunc status=none \
        seek=$(($(grep -abo $'PK\1\2' true.zip | tail -n 1 | cut -d: -f1) + $1))
    refuses 1 "lying.zip.*$3" check-content --mount lying.zip
}

test_a_zip_that_lies() {
    mkdir map
    { echo 'include range' && repeated 200000 '# %d'; } >map/aaaaaa.txt
    zip -qX true.zip map/aaaaaa.txt
    "$PODBAY" check-content --mount true.zip
    lies 24 '\xFE\xFF\xFF\xFF' 'cannot be true'
    lies 20 '\xFE\xFF\xFF\x7F' 'cannot be true'
    lies 42 '\0\0\0\x70' 'cannot be true'
    lies 24 '\0\0\0\x0F' 'larger than the limit'
    lies 24 '\x10\0\0\0' 'stated size'
    lies 24 '\0\0\x20\0' 'stated size'
    lies 16 'sum!' 'checksum'
    lies 28 '\xFF\xFF' 'cut off'
    lies 8 '\1' 'password'
    for path in '../../' '/etc/a' 'C:\\abc' 'a/..\\.'; do lies 46 "$path" 'leads outside'; done
    head -c -9 true.zip >cut.zip
    refuses 1 'cut.zip: .*cut off' check-content --mount cut.zip
    truncate -s 1100M map/aaaaaa.txt
    zip -q1 bomb.zip map/aaaaaa.txt
    refuses 1 'bomb.zip: it unpacks to more than the limit of 1024 MiB' check-content --mount bomb.zip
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

test_includes() {
    mkdir -p mod/look
    repeated 2001 'include nothing' >mod/look/range.txt
    : >mod/look/nothing.txt
    has_limit "range.txt:2001: more than 2000 includes"
    head -c 9M /dev/zero | tr '\0' '\n' >mod/look/nothing.txt
    has_limit "range.txt:2: .*16 MiB"
    for i in 1 2 3 4 5 6 7; do echo "include deep$((i + 1))" >"mod/look/deep$i.txt"; done
    echo 'include deep1' >mod/look/range.txt
    has_limit "deep6.txt:1: .*6 deep"
}

test_all_the_content_of_a_mission() {
    mkdir -p mod/vehicle
    { repeated 4000 "#%04000d" && echo 'include bhk1'; } >big
    for i in $(seq 70); do ln big "mod/vehicle/big$i.txt"; done
    echo 'pilot a bhk1' >script
    refuses 1 "big[0-9]+.txt: .*256 MiB" sim script --mount mod
    rm mod/vehicle/*
    for i in $(seq 257); do echo 'include bhk1' >"mod/vehicle/m$i.txt"; done
    refuses 1 "265 mech vehicles.*256" sim script --mount mod
    rm mod/vehicle/*
    mkdir mod/weapon
    for i in $(seq 257); do
        echo 'include ppc' >"mod/weapon/w$i.txt"
        [ -f "mod/vehicle/m$((i / 4)).txt" ] ||
            sed -E "/^weapon (ppc|erml[12])/ s/ (ppc|erml) / WEAPON /" "$root/content/vehicle/bhk1.txt" >"mod/vehicle/m$((i / 4)).txt"
        sed -i "0,/WEAPON/ s//w$i/" "mod/vehicle/m$((i / 4)).txt"
    done
    sed -i 's/WEAPON/ppc/' mod/vehicle/*
    refuses 1 "256 kinds of weapon" sim script --mount mod
}

# Each row is a file, what its copy in a mod adds again and again, and the refusal.
test_lines_of_content() {
    while IFS='|' read -r file line limit; do
        { echo "include ${file#*/}" && repeated 5000 "$line"; } |
            content_fails "$file.txt" "${file##*/}.txt:[0-9]+: .*$limit"
    done <<'END'
vehicle/bhk1|weapon w%d ppc loop 1 generator a muzzle 0 0 5|8 weapons
vehicle/bhk1|system g%d plain|32 subsystems
vehicle/bhk1|zone z%d armor 9 at 0 0 1 size 1 1 1|19 zones
vehicle/bhk1|layer head|7 layers
vehicle/puck|system b%d booster|16 systems
mapping/bhk1/rio|button 0x10 send radar_in|128 mappings on one control
panel/bhk1|include mech/common|2048 gauges
model/bhk1|paint p%d 808080|32 paints
model/bhk1|box armor at 0 0 0 size 1 1 1|20000 faces
canopy/bhk1|pane -1 1 1 1 0 -1|32 panes
effect/ppc|emit muzzle flash life 1 1 size 1 1 from ffffff|32 emitters
sound/horn|layer noise|64 layers
look/basin|stain ffffff at 0 0 radius 9|256 stains
look/basin|clutter tuft 0.1|4 kinds of clutter
prop/tank|solid cylinder at 0 0 6 size 2 2 2|32 solids
map/range|prop tank at 900 900|4096 props
map/range|spawn 9 9 0|128 spawn points
course/gauntlet|straight 300|12000 m
course/gauntlet|pillar at 10 0 width 3|400 obstacles
course/gauntlet|ornament canal/gauntlet_beacon at 10 52|2000 ornaments
END
    { echo 'size 1000 cells 8' && repeated 1001 'raise 0.01 at 9 9 radius 9'; } |
        content_fails map/odd.txt "odd.txt:1002: .*1000 lines"
    printf 'size 1000 cells 257\n' | content_fails map/odd.txt "odd.txt:1: .*256"
    printf 'model %0256d\n' 1 | content_fails prop/odd.txt "odd.txt:1: .*255"
    printf 'include %064d\n' 1 | content_fails prop/odd.txt "odd.txt:1: .*63"
}

test_names_teams_snapshots_and_bays() {
    printf 'pilot a%031d bhk1\n' 1 >script
    refuses 1 "script:1: .*31" sim script
    seq 9 | sed 's/.*/pilot p& bhk1 team=t&/' >script
    refuses 1 "script:9: .*8 teams" sim script
    truncate -s 5M big.snap
    echo 'load big.snap' >script
    refuses 1 "script:1: .*4 MiB" sim script
    seq 81 | sed 's/.*/pod p& 127.0.0.&/' >bay
    fails 1 "bay:81: .*80 pods" "$PODBAY" host --dedicated --bind 127.0.0.1 --port 0 --bay bay
    refuses 2 "99 bytes" join 127.0.0.1 --headless --password "$(printf %0100d 1)"
    # shellcheck disable=SC2046 # They are many words.
    refuses 2 "32 of --mount" list maps $(repeated 33 '--mount .')
}

forge() (
    ulimit -Sv hard # This helper has the sanitizers.
    "$(dirname "$PODRES")/tests/forge" "$@"
)

test_containers_and_manifests() {
    local podres=$root/build/gcc-O2/podres
    truncate -s 257M manifest
    fails 1 "manifest: .*256 MiB" "$podres" manifest show manifest
    fails 1 "/dev/zero: .*256 MiB" "$podres" manifest show /dev/zero

    cp "$root/tests/data/eternal.resources" tables
    truncate -s 100G tables
    printf '\0\0\0\1' | dd of=tables bs=1 seek=$((0x20)) conv=notrunc status=none
    fails 1 "tables: offset 0x20: .*1024 MiB" "$podres" list tables

    mkdir -p files/t
    head -c 20000 /dev/zero >files/t/k
    "$podres" pack files c
    fails 1 "/dev/zero: .*not enough memory" "$podres" add c --type t --name n --file /dev/zero --out d
    truncate -s 2G files/podres.index
    fails 1 "podres.index: .*1024 MiB" "$podres" pack files d
    [ ! -e d ] || fail "a container was written"

    gcc -shared -fPIC -DEXPORT_KRAKEN "$root/tests/stand_in_decoder.c" -o kraken.so
    forge c 0xE8 1 2 0xC0 8 0x70000000
    fails 1 "t 'k': .*not enough memory" "$podres" cat c k --oodle ./kraken.so
    forge c 0xC0 8 0x80000000
    fails 1 "t 'k': .*2 GiB" "$podres" cat c k --oodle ./kraken.so
}

"$@"
