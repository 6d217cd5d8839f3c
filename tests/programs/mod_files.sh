#!/usr/bin/env bash
# What people really put in mods/: zips, doubled folders, recordings, strays and broken files.
# shellcheck source=tests/programs/podres.bash
source "$(dirname "$0")/podres.bash"

# put FILE LINE...
put() {
    mkdir -p "$(dirname "$1")"
    printf '%s\n' "${@:2}" >"$1"
}

sprinter() {
    put "$1/vehicle/sprinter.txt" 'include bhk1' 'title Sprinter'
    put "$1/panel/sprinter.txt" 'include bhk1'
}

has_sprinter() {
    "$PODBAY" sim - <<<'pilot a sprinter' 2>err || fail "$(cat err)"
    same "$(cat err)" ""
    rm -r home/mods
    mkdir home/mods
}

test_a_zip_and_a_doubled_folder_just_work() {
    mkdir -p home/mods
    sprinter Fast
    put Fast/README.txt 'Enjoy.'
    put Fast/vehicle/Thumbs.db junk
    put __MACOSX/Fast/vehicle/._sprinter.txt junk
    for options in -9 -0 -fz; do
        (cd Fast && zip -qr "$options" ../home/mods/fast.zip .)
        has_sprinter
    done
    zip -qr 'home/mods/Fast Mech (1).ZIP' Fast __MACOSX
    has_sprinter
    zip -qr - Fast | cat >home/mods/streamed.zip
    has_sprinter
    sprinter home/mods/Fast/Fast
    has_sprinter
    sprinter home/mods
    has_sprinter
    put home/mods/Loud/Vehicle/Sprinter.TXT 'include bhk1'
    put home/mods/Loud/PANEL/sprinter.txt 'include bhk1'
    has_sprinter
    container fast.resources 'vehicle/sprinter.txt=include bhk1' 'panel/sprinter.txt=include bhk1'
    zip -q home/mods/packed.zip fast.resources
    "$PODBAY" check-content
    has_sprinter
}

# is_named FILE PATTERN [LINE...]: adds it to mods/, beside a good mod.
is_named() {
    sprinter home/mods/good
    put "home/mods/$1" "${@:3}"
    echo "$2" >>patterns
}

# At the start and by check-content, and both games still run.
all_are_named() {
    "$PODBAY" sim - <<<'pilot a sprinter' 2>start || fail "$(cat start)"
    "$PODBAY" sim - <<<$'game vtv\npilot a puck' 2>/dev/null
    refuses 1 "defects in the content" check-content
    while read -r pattern; do
        has "$pattern" start
        has "$pattern" err
    done <patterns
}

test_what_cannot_be_used_is_named_with_what_to_do() {
    is_named m/vehicles/x.txt 'm/vehicles: .*rename it to vehicle$' 'include bhk1'
    is_named m/map/x.txt.txt 'x.txt.txt: it has two extensions; rename it to x.txt' 'include range'
    is_named 'm/map/my map.txt' 'my map.txt: a name is .*rename it' 'include range'
    is_named m/yard.txt 'm/yard.txt: it is in no folder of content; move it' 'include range'
    is_named m/model/x.fbx 'x.fbx: a model is a .txt or .obj file'
    is_named m/sound/horn.mp3 'horn.mp3: a sound is a .wav or .ogg or .txt file'
    is_named m/controls/x.map 'x.map: a mod cannot change your bindings; move it'
    is_named m.7z 'm.7z: only a .zip directly in mods/ is opened'
    is_named m.zip 'm.zip: it is not a zip file' '<html>Not found</html>'
    is_named m/weapon/parts/x.txt 'parts/x.txt: no other file uses it' 'title X'
    all_are_named
}

test_one_broken_file_stops_nothing() {
    is_named m/vehicle/readme.txt 'vehicle/readme.txt:1: ' 'Copy these files to your game.'
    is_named m/vehicle/bhk1.txt 'm/vehicle/bhk1.txt:2: ' 'include bhk1' 'speeds top fast'
    is_named m/weapon/ppc.txt 'm/weapon/ppc.txt:1: ' 'nonsense'
    is_named m/map/range.txt "m/map/range.txt:2: .*'nothing'" 'include range' 'prop nothing at 0 0'
    is_named m/tuning/vtv.txt 'm/tuning/vtv.txt:1: ' 'nonsense'
    is_named m/sound/horn.wav 'm/sound/horn.wav: it is no WAV' 'nonsense'
    is_named m.resources 'm.resources' 'nonsense'
    all_are_named
}

test_a_vehicle_with_no_panel_flies_with_dark_screens() {
    is_named m/vehicle/bare.txt "the vehicle 'bare' has no panel; one would be panel/bare.txt" 'include bhk1'
    all_are_named
    "$PODBAY" sim - <<<$'pilot a bare\ntap a 0x08\nscreenshot a cockpit a.png'
}

test_a_file_that_cannot_stand_alone_can_still_be_included() {
    put home/mods/m/map/tanks.txt 'prop tank at 0 40'
    put home/mods/m/map/range.txt 'include range' 'include tanks'
    local walk=$'pilot a bhk1 x=0 y=0 heading=0\naxis a throttle 1\nwait 6\nexpect a.y'
    "$PODBAY" sim - <<<"$walk < 40"
    put home/mods/m/map/tanks.txt nonsense
    "$PODBAY" sim - <<<"$walk > 40" 2>err
    has 'range.txt:2: .*tanks.txt:1: .*left out' err
}

test_a_later_weapon_or_zone_replaces_the_earlier() {
    put mod/vehicle/bhk1.txt 'include bhk1' \
        'weapon ppc1 srm4 loop 4 generator a muzzle -3 3.7 4.85 ammo 7' \
        'weapon srm1 erml loop 2 generator d muzzle -2 1 6.6' \
        'zone head armor 1 at 0 0.6 6.55 size 1 1.2 0.5 torso'
    "$PODBAY" sim - --mount mod <<'END'
pilot a bhk1
expect a.ppc1.ammo == 7
damage a head 2
wait 0.1
expect a.head.level == 1
screenshot a radar /dev/null
END
    "$PODBAY" check-content --mount mod
    tail -n 1 mod/vehicle/bhk1.txt >again
    cat again >>mod/vehicle/bhk1.txt
    refuses 1 "bhk1.txt:5: there is already a zone named 'head'" sim - --mount mod <<<'pilot a bhk1'
}

test_twelve_mods_extend_one_map() {
    for i in {10..21}; do put "home/mods/m$i/map/range.txt" 'include range' "prop tank at $((i * 40 - 600)) 40"; done
    for x in -200 240; do
        printf 'pilot a bhk1 x=%s y=0 heading=0\naxis a throttle 1\nwait 6\nexpect a.y < 40\n' $x | "$PODBAY" sim -
    done
    put home/mods/m22/map/range.txt "$(cat "$root/content/map/range.txt")"
    refuses 1 "m21/map/range.txt: it is hidden by .*m22.*'include range'" check-content
}

test_mods_txt_switches_a_mod_off() {
    sprinter 'home/mods/Fast Mech'
    put home/mods/broken/vehicle/x.txt nonsense
    cp "$root/tests/data/stored/mods.txt" home
    refuses 1 "unknown vehicle 'sprinter'" sim - <<<'pilot a sprinter'
    same "$(wc -l <err)" 1
}

# pitch: of the flush, in hertz.
pitch() {
    printf 'pilot a bhk1\nwait 4\nrecord a out.wav\npress a 0x2C\nwait 1\n' | "$PODBAY" sim - "$@" 2>err
    same "$(cat err)" ""
    sox out.wav -n remix 1 trim 0.2 0.5 stat -freq 2>&1 | awk 'NF == 2 && $1 > 1000 && $2 + 0 > most { most = $2; at = $1 } END { print int(at / 100 + 0.5) * 100 }'
}

test_a_recording_takes_a_sound_s_place() {
    mkdir -p mod/sound
    for case in 'flush.wav -r 44100 -c 2 -b 16' 'flush.wav -r 8000 -c 1 -b 8' 'FLUSH.WAV -r 96000 -c 2 -b 24' \
        'flush.wav -r 48000 -c 1 -e float -b 32' 'flush.ogg -r 48000 -c 2'; do
        read -r file format <<<"$case"
        rm -f mod/sound/*
        # shellcheck disable=SC2086
        sox -n $format "mod/sound/$file" synth 2 sine 2700 gain -6
        same "$(pitch --mount mod)" 2700
    done
    mv mod/sound/flush.ogg .
    sox -n -r 8000 -b 16 -t wav - synth 2 sine 2700 gain -6 2>/dev/null | cat >mod/sound/flush.wav
    same "$(pitch --mount mod)" 2700
    rm mod/sound/flush.wav
    mv flush.ogg mod/sound
    [ "$(pitch)" != 2700 ] || fail "the game's own flush has that pitch"
    truncate -s -300 mod/sound/flush.ogg
    refuses 1 "flush.ogg: it is damaged or cut off" check-content --mount mod
    rm mod/sound/*
    sox -n -r 8000 mod/sound/flush.wav synth 31 sine 440
    refuses 1 "flush.wav: it is longer than the limit of 30 s" check-content --mount mod
    sox -n -r 8000 mod/sound/flush.wav synth 1 sine 440
    mv mod/sound/flush.wav mod/sound/flushh.wav
    refuses 1 "flushh.wav: nothing plays it.*did you mean 'flush'" check-content --mount mod
}

"$@"
