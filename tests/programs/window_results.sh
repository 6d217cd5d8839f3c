#!/usr/bin/env bash
# shellcheck disable=SC2317 # wait_until calls the inner functions.
# In the real window, no way of leaving a mission loses it.
# shellcheck source=tests/programs/window.bash
source "$(dirname "$0")/window.bash"
# shellcheck source=tests/programs/bay.bash
source "$root/tests/programs/bay.bash"

small=(--detail lowest --size 800x450 --print-pages)

# fly_alone OPTION...
fly_alone() {
    open_window world.time --map range --time 0 --bots 1 "${small[@]}" "$@"
    becomes world.time '>' 0.3
}

# record CALLSIGN
record() {
    grep -E '^(missions|wins) ' "home/pilots/$1.txt" | sort | xargs
}

has_shown() {
    [ "$(pages)" = "$1" ]
}

finished() {
    jq .finished home/results/*.json | sort | xargs
}

test_leaving_asks_first() {
    fly_alone
    xdotool key Escape q q q Return # The twist key, and then Stay.
    wait_until "the answer" has_shown "flight pause leave pause"
    xdotool key Down Down Return
    on_page leave
    xdotool key Escape Return Down Return # Start again: no, and then yes.
    wait_until "a new mission" has_shown "flight pause leave pause leave pause leave flight"
    wait_until "the first one's sheet" compgen -G 'home/results/*.json'
    becomes world.time '>' 0.3
    xdotool key Escape Up Up Return Down Return
    on_page title
    xdotool key Up Return
    exits
    same "$(finished)" "false false"
    same "$(record a)" "missions 2"
}

test_a_signal_saves_the_sheet_and_a_kill_leaves_one_to_recover() {
    for signal in TERM HUP; do
        fly_alone
        kill "-$signal" "$game"
        exits
    done
    same "$(finished)" "false false"
    same "$(record a)" "missions 2"
    fly_alone
    wait_until "a draft" compgen -G 'home/results/.unfinished/*.html.part'
    kill -KILL "$game"
    wait "$game" || true
    start_game menu "${small[@]}"
    has 'Recovered the score sheet' err
    same "$(finished)" "false false false"
}

test_a_window_exits_1_if_a_sheet_was_refused() {
    fly_alone --results sheets
    rm -r sheets && touch sheets
    kill "$game"
    wait "$game" && fail "it exited with status 0"
    has 'the score sheet was not saved' err
    same "$(finished)" false
}

test_two_windows_in_one_folder_both_count() {
    fly_alone --callsign '=VX=Ace' && local first=$game
    mv log first.log
    fly_alone --callsign '=VX=Ace'
    kill "$first" "$game"
    wait "$first"
    exits
    same "$(record %3dvx%3dace)" "missions 2"
    same "$(finished)" "false false"
}

test_typing_a_known_callsign_again_keeps_its_record() {
    mkdir -p home/pilots
    printf 'version 1\ncallsign "=VX=Ace"\nmissions 12\nwins 4\n' >home/pilots/%3dvx%3dace.txt
    printf 'volume 50%%\ncallsign "=VX=Ace"\n' >home/settings.txt
    printf 'key W buton 1\n' >home/CONTROLS.MAP
    start_game menu --print-pages
    click_at 120 332
    on_page setup
    click_at 320 512
    on_page callsign
    xdotool key Return Escape Up Up Return
    exits
    same "$(record %3dvx%3dace)" "missions 12 wins 4"
    same "$(ls home/pilots)" %3dvx%3dace.txt
    has "settings.txt:1: volume must be a number, not '50%'; that line is ignored" err
    has "CONTROLS.MAP:1: unknown target 'buton'" err
    has '^volume 50%$' home/settings.txt
}

test_a_pod_that_loses_its_host_keeps_the_part_that_was_flown() {
    PODBAY_HOME=host start_host --map range --time 0 --bots 1
    start_game join "$address" --bind 127.0.0.1 --callsign a --vehicle thor --print world.time "${small[@]}"
    becomes world.time '>' 1
    kill -KILL "$host"
    on_page network
    has 'What was flown has a score sheet' err
    same "$(finished) $(record a)" "false missions 1"
}

test_the_record_gives_no_win_that_the_sheet_gives_to_one_who_left() {
    make_pit
    PODBAY_HOME=host start_host --mount pit --map range --time 0 --bots 0 --wait-for 2
    start_game join "$address" --mount pit --bind 127.0.0.1 --callsign a --vehicle thor "${small[@]}"
    start_pod ace join --mount pit --bot 3 --vehicle thor
    has_scored() { tell list && grep -qE 'ace, .*score [1-9]' host.log; }
    wait_until "a score" has_scored
    kill "$pod"
    host_says 'ace left'
    tell stop
    on_page debrief
    same "$(jq -r .winner home/results/*.json) $(record a)" "ace missions 1"
}

test_a_host_that_is_closed_ends_its_mission_for_all() {
    start_game host --bind 127.0.0.1 --port 0 --name "bay$$" --map range --time 0 --bots 0 --wait-for 2 \
        --callsign a --vehicle thor --print world.time "${small[@]}"
    is_found() { address=$("$PODBAY" find --bind 127.0.0.1 | awk "/ bay$$:/ { print \$1 }") && [ -n "$address" ]; }
    wait_until "the host" is_found
    start_pod guest join
    becomes world.time '>' 1
    kill -TERM "$game"
    exits
    wait "$pod"
    same "$(finished) $(record a)" "true missions 1"
    same "$(jq -r '"final_hash=" + .final_hash' home/results/*.json)" "$(cat guest.out)"
}

"$@"
