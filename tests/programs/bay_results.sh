#!/usr/bin/env bash
# shellcheck disable=SC2317 # wait_until calls the inner functions.
# Whatever befalls a dedicated host, its mission has a score sheet, and one winner.
# shellcheck source=tests/programs/harness.bash
source "$(dirname "$0")/harness.bash"
# shellcheck source=tests/programs/bay.bash
source "$root/tests/programs/bay.bash"

serve=("$PODBAY" host --dedicated --bind 127.0.0.1 --port 0 --map range --bots 1)

sheets() {
    compgen -G "${1:-home/results}/*.json" | wc -l || true
}

has_draft_of() {
    jq -e ".seconds >= $1" home/results/.unfinished/*.json.part >/dev/null 2>&1 &&
        compgen -G 'home/results/.unfinished/*.html.part' >/dev/null
}

test_a_hangup_ends_the_mission_with_its_sheet() {
    start_host --map range --time 0 --bots 1
    start_pod a join
    host_says starts
    kill -HUP "$host"
    ends_alike "$pod:a"
    same "$(jq .finished home/results/*.json)" true
}

test_under_nohup_a_hangup_changes_nothing() {
    mkfifo orders
    nohup "${serve[@]}" --time 0 --wait-for 0 <orders >host.log 2>host.err &
    host=$!
    exec 4>orders
    host_says starts
    kill -HUP "$host"
    tell list list
    host_says ': mission, mech range' 2
    tell quit
    wait "$host"
}

test_a_host_outlives_the_reader_of_its_log() {
    mkfifo pipe
    "${serve[@]}" --time 1 --missions 1 </dev/null >pipe 2>&1 &
    host=$!
    sed '/Listening/q' pipe >host.log
    await_address
    start_pod a join
    wait "$pod"
    wait "$host"
    same "$(jq -r '"final_hash=" + .final_hash' home/results/*.json)" "$(cat a.out)"
}

# A real terminal, held by Ctrl+S while a pod joins and flies a whole mission.
test_a_held_terminal_holds_no_one() {
    mkfifo orders
    script --quiet --return --flush --command "${serve[*]@Q} --time 1 --missions 1" /dev/null <orders >host.log &
    host=$!
    exec 4>orders
    await_address
    printf '\023' >&4
    tell 'mpa x' # It goes to standard error.
    start_pod a join
    wait "$pod"
    wait_until "the sheet" compgen -G 'home/results/*.json'
    if grep final_hash host.log; then fail "the terminal was not held"; fi
    printf '\021' >&4
    wait "$host"
    has "$(cat a.out)" host.log
    has 'a joined' host.log
    has "did you mean 'map'" host.log
}

test_a_host_whose_log_is_stuck_can_be_stopped() {
    mkfifo pipe
    exec 5<>pipe
    timeout 1 cat /dev/zero >&5 || true # It is now full.
    "${serve[@]}" --time 0 --wait-for 0 </dev/null >pipe &
    host=$!
    wait_until "the mission" has_draft_of 0
    kill -TERM "$host"
    wait "$host"
    same "$(jq .finished home/results/*.json)" true
}

test_closed_streams_are_not_taken_for_files() {
    "${serve[@]}" --time 1 --wait-for 0 --missions 1 <&- >host.log 2>host.err
    same "$(cat host.err)" ""
    "${serve[@]}" --time 0.2 --wait-for 0 --missions 1 <&- >&- 2>&-
    same "$(sheets)" 2
    if "$PODBAY" list maps >&- 2>err; then fail "a closed output went unnoticed"; fi
}

test_a_folder_that_is_read_only_or_full_is_noticed_at_the_start() {
    unshare --user --map-root-user --mount bash "$0" on_small_disks
}

on_small_disks() {
    mkdir -p small fixed home/results
    mount -t tmpfs -o size=1m none small
    mount -t tmpfs -o ro none fixed
    trap 'umount --lazy small fixed; clean_up' EXIT
    refuses 1 'score sheets cannot be saved: fixed.*Read-only' "${serve[@]:1}" --results fixed
    refuses 1 'score sheets cannot be saved: fixed' join 127.0.0.1:9 --headless --results fixed
    PODBAY_HOME=fixed refuses 1 'score sheets cannot be saved: fixed/results' "${serve[@]:1}"

    start_host --map range --time 0 --bots 1 --wait-for 2 --results small
    cat /dev/zero >small/filling 2>/dev/null || true
    refuses 1 'score sheets cannot be saved: small: cannot write: No space' "${serve[@]:1}" --results small
    tell start
    host_says 'at risk.*No space'
    tell quit
    local status=0
    wait "$host" || status=$?
    same "$status" 1
    has 'was not saved.*No space.*it is in .*home/results' host.err
    same "$(sheets small) $(sheets)" "0 1"
}

test_after_a_kill_the_pods_and_the_host_have_the_part_that_was_flown() {
    start_host --map range --time 0 --bots 1
    start_pod a join --results own
    wait_until "a second draft" has_draft_of 5
    kill -KILL "$host"
    wait "$pod" && fail "the pod did not notice"
    same "$(cat a.out)" ""
    same "$(sheets)" 0
    start_host
    has 'Recovered the score sheet.*-range.html' host.log
    has 'Unfinished' home/results/*-range.html
    same "$(jq -sc 'map([.finished, .winner, (.pilots | map(.callsign) | sort)]) | unique' own/*.json home/results/*.json)" \
        '[[false,null,["Anvil","a"]]]'
    jq -se '.[1].seconds >= 5 and (.[0].seconds - .[1].seconds | fabs) <= 10' own/*.json home/results/*.json >/dev/null ||
        fail "the sheets are too far apart"
    tell quit
    wait "$host"
    same "$(sheets) $(find home/results/.unfinished -type f | wc -l)" "1 0"
}

# leader_leaves RULES: the pod ace scores, and leaves before the end.
leader_leaves() {
    make_pit
    start_host --mount pit --map range --rules "$1" --time 0 --bots 0 --wait-for 2 --missions 1
    start_pod target join --mount pit --team 1 --results target && local target=$pod
    start_pod ace join --mount pit --team 2 --bot 3 --vehicle thor --results ace
    has_scored() { tell list && grep -qE 'ace, .*flying thor, score [1-9]' host.log; }
    wait_until "a score" has_scored
    kill -TERM "$pod"
    wait "$pod"
    same "$(jq .finished ace/*.json)" false
    host_says 'ace left'
    tell stop
    ends_alike "$target:target"
    same "$(jq -c 'del(.date)' target/*.json)" "$(jq -c 'del(.date)' home/results/*.json)"
    has ' 1\. ace: .*left$' host.log
    has ' 2\. target: ' host.log
}

test_a_leader_who_left_wins_in_the_log_as_on_the_sheet() {
    leader_leaves ffa
    has '^[0-9:]+ ace wins$' host.log
    same "$(jq -c '[.winner, .pilots[0].callsign, .pilots[0].left]' home/results/*.json)" '["ace","ace",true]'
}

test_the_log_names_the_winning_team() {
    leader_leaves teams
    has '^[0-9:]+ Team 2 wins$' host.log
    same "$(jq -c '[.winner, .winning_team]' home/results/*.json)" '[null,2]'
}

"$@"
