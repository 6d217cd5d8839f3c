#!/usr/bin/env bash
# shellcheck disable=SC2317 # wait_until calls the inner functions.
# Network play in the real window.
# shellcheck source=tests/programs/window.bash
source "$(dirname "$0")/window.bash"
# shellcheck source=tests/programs/bay.bash
source "$root/tests/programs/bay.bash"

test_a_bay_is_hosted_from_the_menu() {
    start_game menu --bind 127.0.0.1 --port 0 --name "bay$$" --print-pages --print Pilot.speed,guest.x
    xdotool key Down Down Return Down Down Return
    on_page lobby
    is_found() { address=$("$PODBAY" find --bind 127.0.0.1 | awk "/ bay$$:/ { print \$1 }") && [ -n "$address" ]; }
    wait_until "the host" is_found
    start_pod guest join
    lists() { "$PODBAY" find --bind 127.0.0.1 | grep -q "bay$$: $1"; }
    wait_until "the guest" lists 'mech basin, lobby, 2 of 64'
    click_at 440 337 # The next map.
    wait_until "the map" lists 'mech caldera'
    click_at 100 127
    on_page flight
    xdotool keydown w
    becomes Pilot.speed '>' 20
    xdotool keyup w key Escape Down Down Return Down Return
    on_page debrief
    wait "$pod"
    same "$(jq -r '"final_hash=" + .final_hash' home/results/*caldera.json)" "$(cat guest.out)"
    sleep 2 # The debrief is deaf at first.
    xdotool key Return
    on_page lobby
    xdotool key Escape Return
    on_page network
    same "$(pages)" "title network lobby flight pause leave flight debrief lobby network"
}

test_a_pod_is_asked_its_password_chats_flies_and_loses_its_host() {
    start_host --game vtv --time 0 --bots 1 --password 'a b'
    start_game join "$address" --bind 127.0.0.1 --net-lag 75 --net-loss 10 --callsign me --print-pages --print me.speed,me.preset
    on_page text
    xdotool type 'a b'
    xdotool key Return
    host_says 'me joined'
    sleep 2
    xdotool key Down Right Down Down Down Return
    on_page text
    xdotool type '<hi> %s'
    xdotool key Return Up Up Up Up Return
    host_says '<me> <hi> %s'
    on_page flight
    xdotool keydown w key 4
    becomes me.preset == 4
    becomes me.speed '>' 100
    tell list
    host_says 'me, .*flying ripper'
    kill -KILL "$host"
    on_page network
    has 'lost the host' err
}

# How many of a part of a picture's pixels differ from another's.
differing() {
    pamarith -difference <(pamcut "${@:3}" "$1.ppm") <(pamcut "${@:3}" "$2.ppm") | ppmtopgm |
        pgmhist -machine | awk '$1 > 20 { n += $2 } END { print n + 0 }'
}

test_a_watcher_sees_each_pilots_screens() {
    start_host --map range --time 0 --bots 0 --wait-for 2
    start_pod a join --vehicle thor
    host_says 'a joined'
    start_pod b join --vehicle owens
    host_says starts
    start_game watch "$address" --bind 127.0.0.1 --print-pages --print a.speed,world.time
    on_page flight
    becomes world.time '>' 8
    shoot first
    xdotool keydown w key Right
    sleep 1
    shoot second
    xdotool key Left
    sleep 1
    shoot back
    local lower_left=(10 500 270 200)
    [ "$(differing first second "${lower_left[@]}")" -gt 500 ] || fail "the screens did not change"
    [ "$(differing first back "${lower_left[@]}")" -lt 100 ] || fail "the screens did not come back"
    is a.speed == 0 || fail "the watcher moved a mech"
    tell stop
    on_page debrief
    host_says final_hash
    wait_until "the same hash" grep -qx "$(grep final_hash host.log)" log
}

"$@"
