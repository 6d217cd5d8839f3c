#!/usr/bin/env bash
# The command line.
# shellcheck source=tests/programs/harness.bash
source "$(dirname "$0")/harness.bash"

test_help_and_version() {
    for command in "" play sim list controls bench; do
        "$PODBAY" ${command:+"$command"} --help >out
        grep -q "^Usage: podbay $command" out || fail "no help for '$command'"
    done
    [[ $("$PODBAY" --version) =~ ^podbay\ [0-9.]+$ ]] || fail "no version"
}

test_wrong_usage() {
    refuses 2 "unknown command 'plya'; did you mean 'play'" plya
    refuses 2 "did you mean '--bots'" play --bot 3
    refuses 2 "--bots must be from 0 to 63, not 64" play --bots 64
    refuses 2 "--seed needs a value" play --seed
    refuses 2 "such as 1280x720" play --size big
    refuses 2 "--bots is not an option of 'sim'" sim - --bots 2
    refuses 2 "usage: podbay sim FILE" sim
    refuses 2 "unexpected 'b'" sim a b
    refuses 2 "did you mean 'maps'" list map
    refuses 2 "did you mean 'check'" controls chek wasd
    refuses 2 "pilot's name" play --callsign $'a\e[2J'
}

test_play_without_a_display() {
    refuses 1 "no display.*podbay sim" play
    refuses 1 "no display.*podbay sim"
    DISPLAY=/nowhere:0 refuses 1 "no display.*podbay sim" play
}

test_play_checks_its_mission_first() {
    refuses 1 "unknown vehicle 'madcta'; did you mean 'madcat'" play --vehicle madcta
    refuses 1 "unknown map 'moon'; choose from: basin, caldera, city" play --map moon
    refuses 1 "vehicle 'thor' is of the mech game" play --game vtv --vehicle thor
    refuses 1 "map 'basin' is of the mech game" play --vehicle puck --map basin
    refuses 1 "armadillo cannot climb the 8 m step" play --vehicle armadillo --map terraces
    refuses 1 "a role needs the rules 'football'" play --rules race --role runner
    refuses 2 "mode 'adv' is of the mech game" play --mode adv --game vtv
    refuses 1 "no such folder" play --mount nowhere
    mkdir home
    echo "key W buton 1" >home/CONTROLS.MAP
    refuses 1 "home/CONTROLS.MAP:1: unknown target 'buton'" play
    echo "print world.time" | "$PODBAY" sim - >out # Scripts ignore the user's settings.
}

test_list() {
    same "$("$PODBAY" list vehicles --game mech | awk '{ print $1 }' | xargs)" \
        "avatar bhk1 loki madcat owens sunder thor vulture"
    same "$("$PODBAY" list maps --game mech | awk '{ print $1 }' | xargs)" \
        "basin caldera city forest glacier gorge quarry range strand"
    same "$("$PODBAY" list maps --game vtv | awk '{ print $1 }' | xargs)" \
        "forks gauntlet locks pillars range serpent terraces trainer tunnels"
    same "$("$PODBAY" list vehicles --game vtv | grep -c '^[a-z]* *vtv ')" 38
    same "$("$PODBAY" list vehicles | wc -l)" 46
}

test_controls_check() {
    printf '\xef\xbb\xbf[MECH]\r\nKEY numpad8 AXIS throttle RATE 0,5 # up\r\n[all]\r\npad a button 64\r\n' >a.map
    same "$("$PODBAY" controls check a.map)" $'pad A button 0x40\n[mech]\nkey NumPad8 axis Throttle rate 0.5'
    for profile in wasd numpad; do
        "$PODBAY" controls check "$root/content/controls/$profile.map" >once.map
        same "$("$PODBAY" controls check once.map)" "$(cat once.map)"
        same "$("$PODBAY" controls check "$profile")" "$(cat once.map)"
    done
    printf 'key W button 1\n\nkey Spcae button 2\n' >bad.map
    refuses 1 "bad.map:3: unknown key 'Spcae'; did you mean 'Space'" controls check bad.map
    refuses 1 "bad.map:3:" sim - --controls bad.map </dev/null
    refuses 1 "missing.map: cannot open" controls check missing.map
}

test_script_uses_given_bindings() {
    printf 'pilot a bhk1\nkey a NumPadPlus down\nwait 2\nprint a.speed_demand\n' >s.sim
    same "$("$PODBAY" sim s.sim --controls numpad)" "a.speed_demand=61.500"
    same "$("$PODBAY" sim s.sim)" "a.speed_demand=0.000"
}

long_bench() {
    "$root/build/gcc-O2/podbay" bench --json --size 640x360 >out
    for key in sim_16_ms sim_64_ms frame_ms frame_p99_ms frames_per_second triangles \
        host_16_mb own_frame_ms expand_ms launch_s; do
        awk -v key="\"$key\":" '$1 == key && $2 + 0 > 0 { found = 1 } END { exit !found }' out ||
            fail "no $key in: $(cat out)"
    done
}

test_a_full_output_is_an_error() {
    if "$PODBAY" list maps >/dev/full 2>err; then fail "it succeeded"; fi
    grep -q "cannot write the output" err || fail "$(cat err)"
}

"$@"
