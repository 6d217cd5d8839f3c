#!/usr/bin/env bash
# Content from a mounted folder, good and bad.
# shellcheck source=tests/programs/harness.bash
source "$(dirname "$0")/harness.bash"

# breaks FILE OLD NEW PATTERN: with OLD changed to NEW, the error names that line of the file.
breaks() {
    local line
    line=$(grep -nF -m1 -- "$2" "$root/content/$1" | cut -d: -f1) || fail "no '$2' in $1"
    rm -rf mod
    mkdir -p "mod/$(dirname "$1")"
    sed "${line}s|$2|$3|" "$root/content/$1" >"mod/$1"
    refuses 1 "mod/$1:$line: .*$4" play --mount mod
}

test_bad_vehicles() {
    breaks vehicle/bhk1.txt "top 61.5" "top fast" "top must be a number, not 'fast'"
    breaks vehicle/bhk1.txt "walk 22.02" "walk 99" "must rise"
    breaks vehicle/bhk1.txt "model bhk1" "model bhk" "did you mean 'bhk1'"
    breaks vehicle/bhk1.txt "weapon ppc2" "weapon ppc1" "already a subsystem"
    breaks vehicle/bhk1.txt "into center_torso" "into upper_torso" "unknown into"
    breaks vehicle/parts/systems.txt "mass 8e6" "mass -1" "mass must be from"
    breaks weapon/ppc.txt "recharge 5" "recharge 0" "recharge must be from 0.1"
    breaks weapon/ppc.txt "recommended 3" "recommended 9" "from 1 to 4"
    breaks weapon/ppc.txt "0.55 0.7 0.8 0.9 recommended 3" "recommended 1" "at least one"
    breaks weapon/ppc.txt "0.8 0.9" "0.99 1" "rising seek voltage"
    breaks tuning/mech.txt "respawn 6" "" "needs 'respawn'"
}

test_bad_mappings() {
    breaks mapping/bhk1/stick.txt "ppc1.fire" "ppc9.fire" "unknown subsystem 'ppc9'"
    breaks mapping/bhk1/stick.txt "ppc1.fire" "ppc1.fier" "did you mean 'fire'"
    breaks mapping/bhk1/stick.txt "ppc1.fire" "bank.fire" "does not accept"
    breaks mapping/bhk1/stick.txt "mask fire" "mask fires" "unknown mode"
    breaks mapping/bhk1/stick.txt "mask fire" "" "while it is being edited"
    breaks mapping/mech/stick.txt "write throttle" "write trottle" "unknown attribute"
    breaks mapping/mech/stick.txt "write throttle" "write speed" "cannot write"
    breaks mapping/mech/stick.txt "button 0x3F" "button 0x10" "only the buttons 0x3F to 0x47"
    breaks mapping/mech/stick.txt "send zoom_in" "send configure_selected" "needs a release"
    breaks mapping/mech/panel.txt "button 0x10" "button 0x1E" "relay"
    rm -r mod
    mkdir -p mod/vehicle
    echo 'include loop' >mod/vehicle/loop.txt
    refuses 1 "mod/vehicle/loop.txt:1: .*include itself" play --mount mod
}

# defect FILE PATTERN LINE...: with a mod's FILE made of those lines, check-content finds just that.
defect() {
    rm -rf mod
    mkdir -p "mod/$(dirname "$1")"
    printf '%s\n' "${@:3}" >"mod/$1"
    refuses 1 "$2" check-content --mount mod
    has "defects in the content: 1$" err
}

test_check_content_passes_and_finds_each_kind_of_defect() {
    "$PODBAY" check-content >out
    has "no defects" out
    unreachable=('include bhk1' 'screen eng3 mfd3_eng4' 'gauge label 0 99 99 40 text X')
    defect panel/bhk1.txt "mod/panel/bhk1.txt:3: in bhk1, this label gauge can never appear" "${unreachable[@]}"
    sed -i '3s/$/ dormant/' mod/panel/bhk1.txt
    "$PODBAY" check-content --mount mod
    defect panel/ghost.txt "mod/panel/ghost.txt: the panel 'ghost' has no vehicle" 'include bhk1'
    defect vehicle/bare.txt "mod/vehicle/bare.txt: the vehicle 'bare' has no panel" 'include bhk1'
    defect vehicle/loki.txt "panel/loki.txt: the subsystem 'kettle' has no gauge" \
        'include loki' 'system kettle plain'
    defect mapping/bhk1/rio.txt "mod/mapping/bhk1/rio.txt:2: in bhk1, the legend 'EVEN' has no live button" \
        'include bhk1/rio' 'button 0x05 send balance mask mfd3_eng4 legend EVEN'
    defect panel/bhk1.txt "mod/panel/bhk1.txt:3: in bhk1, the legend 'DOOR' has no live button: 0x39" \
        'include bhk1' 'screen comm always' 'gauge label 0 99 99 40 text DOOR button 0x39'
    defect look/unused.txt "mod/look/unused.txt:1: unknown" 'skye'
}

test_a_mod_may_use_the_name_of_a_built_in_subsystem() {
    mkdir -p mod/vehicle
    printf '%s\n' 'include bhk1' 'system searchlight plain loop 2' 'system srm1_bin plain loop 3' \
        'mapping rio bhk1/rio' >mod/vehicle/bhk1.txt
    printf '%s\n' 'pilot a bhk1' 'expect a.searchlight.loop == 2' 'expect a.srm1_bin.loop == 3' \
        'screenshot a radar /dev/null' | "$PODBAY" sim - --mount mod
}

test_the_census_has_all_72_buttons_of_every_mech() {
    for vehicle in $("$PODBAY" list vehicles --game mech | cut -d' ' -f1); do
        "$PODBAY" controls census --vehicle "$vehicle" >out
        same "$(cut -f1 out | xargs)" "$(printf '0x%02X\n' {0..71} | xargs)"
        same "$(grep -E '^0x[1-4].*inert$' out | cut -f1 | xargs)" \
            "0x16 0x17 0x19 0x1E 0x1F 0x38 0x39 0x3A 0x3B 0x3C 0x3E"
    done
    refuses 1 "unknown vehicle 'lokki'; did you mean 'loki'" controls census --vehicle lokki
}

test_bad_maps_and_art() {
    breaks map/basin.txt "cells 96" "cells 9999" "cells must be from 8 to 256"
    breaks map/basin.txt "prop derrick" "prop derick" "did you mean 'derrick'"
    breaks map/basin.txt "scatter spire    5" "scatter spire 900" "room for only"
    breaks model/bhk1.txt "torso on hips" "torso on torso" "unknown on"
    breaks model/bhk1.txt "66727e" "grey" "six hex digits"
    breaks panel/mech/common.txt "bank.temperature" "bank.temp" "unknown attribute"
    breaks panel/mech/common.txt "12  54 616 372" "12 54 700 372" "width must be from 1 to 628"
    breaks look/basin.txt "250 1900" "250 100" "end must be from"
    breaks effect/ppc.txt "emit muzzle" "emit nozzle" "did you mean 'muzzle'"
    breaks canopy/bhk1.txt "frame" "farme" "did you mean 'frame'"
}

test_an_empty_file_says_what_it_lacks() {
    for file in vehicle/bhk1 weapon/ppc tuning/mech map/basin prop/tank model/tank look/basin canopy/bhk1; do
        rm -rf mod
        mkdir -p "mod/${file%/*}"
        : >"mod/$file.txt"
        refuses 1 "mod/$file.txt:1: at the end of the file: .* needs " play --mount mod
    done
}

test_a_new_vehicle_needs_no_c() {
    mkdir -p mod/vehicle mod/panel
    printf 'include bhk1\ntitle "Sprinter"\nspeeds top 90 walk 25 run 35 reverse 30\n' >mod/vehicle/sprinter.txt
    echo "include bhk1" >mod/panel/sprinter.txt
    "$PODBAY" list vehicles --mount mod >out
    grep -q "^sprinter .*Sprinter" out || fail "it is not listed"
    "$PODBAY" sim - --mount mod <<'END'
pilot a sprinter
axis a throttle 1
wait 6
expect a.speed == 90
screenshot a cockpit a.png
END
}

"$@"
