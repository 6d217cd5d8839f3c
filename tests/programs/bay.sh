#!/usr/bin/env bash
# shellcheck disable=SC2317 # wait_until calls the inner functions.
# A dedicated host and headless pods, over UDP.
# shellcheck source=tests/programs/harness.bash
source "$(dirname "$0")/harness.bash"
# shellcheck source=tests/programs/bay.bash
source "$root/tests/programs/bay.bash"
# shellcheck source=tests/programs/models.bash
source "$root/tests/programs/models.bash"

bad_line=(--net-lag 75 --net-jitter 30 --net-loss 10 --net-duplicate 5)

test_processes_fight_a_whole_battle() {
    make_pit
    start_host --mount pit --map range --time 30 --bots 0 --wait-for 3 --missions 1 --results sheets --password 'open up'
    local all=(--mount pit --password 'open up') pods=()
    start_pod eye watch "${all[@]}" && pods+=("$pod:eye")
    start_pod a join "${all[@]}" --bot 3 --vehicle madcat --results own && pods+=("$pod:a")
    start_pod b join "${all[@]}" --bot 3 --vehicle madcat "${bad_line[@]}" && pods+=("$pod:b")
    start_pod c join "${all[@]}" --vehicle owens && pods+=("$pod:c")
    ends_alike "${pods[@]}"
    same "$(jq -c 'del(.date)' own/*.json)" "$(jq -c 'del(.date)' sheets/*.json)"
    same "$(jq -r '"final_hash=" + .final_hash' sheets/*.json)" "$(cat a.out)"
    [ "$(jq '[.pilots[].kills] | add' sheets/*.json)" -gt 0 ] || fail "no one was killed"
}

test_processes_fly_a_whole_race_over_ipv6() {
    ip -6 address show dev lo | grep -q ::1 && bind=::1
    start_host --game vtv --time 6 --bots 3 --wait-for 2 --missions 1 --net-lag 20 --net-loss 5
    local pods=()
    start_pod a join --bot 3 --vehicle lepton "${bad_line[@]}" && pods+=("$pod:a")
    start_pod b join --bot 1 && pods+=("$pod:b")
    ends_alike "${pods[@]}"
    same "$(jq -r '.pilots[] | select(.callsign == "a") | .vehicle' home/results/*.json)" lepton
}

test_a_killed_pod_rejoins_and_the_operator_runs_the_bay() {
    make_pit
    start_host --mount pit --map range --time 0 --bots 0 --wait-for 2 --missions 1
    start_pod target join --mount pit && local target=$pod
    address=localhost:${address##*:}
    start_pod ace join --mount pit --bot 3 --vehicle thor
    has_scored() { tell list && grep -qE 'ace, .*flying thor, score [1-9]' host.log; }
    wait_until "a score" has_scored
    kill -KILL "$pod"
    start_pod ace join --mount pit
    host_says 'ace joined' 2
    tell 'bots 2' 'MAP serpent' 'kick nobody' 'mpa x' 'bots 99' start 'say good game'
    host_says 'Operator: good game'
    sleep 2
    tell stop
    ends_alike "$pod:ace" "$target:target"
    same "$(jq -c '[.pilots[] | [.callsign, .vehicle, .score > 0]]' home/results/*.json)" \
        '[["ace","thor",true],["target","bhk1",false]]'
    has 'Next: vtv serpent, race, day, 0 s, bots 2' host.log
    has "no pod has the callsign 'nobody'" host.err
    has "did you mean 'map'" host.err
    has 'bots .*0 to 64' host.err
    has 'a mission is running' host.err
}

test_a_pod_that_stays_outlives_its_host() {
    start_host --map range --time 0.5 --bots 1 --missions 2
    port=${address##*:}
    start_pod a join --stay
    wait "$host"
    same "$(grep -c final_hash a.out)" 2
    start_host --map range --time 0
    start_pod b join
    host_says '[ab] joined' 2
    host_says 'starts'
    kill -KILL "$host"
    wait "$pod" && fail "the pod did not notice"
    has 'lost the host' b.err
}

test_a_signal_ends_the_mission_with_its_sheet() {
    start_host --map range --time 0 --bots 1
    start_pod a join
    host_says starts
    kill -TERM "$host"
    ends_alike "$pod:a"
    same "$(jq .version home/results/*.json)" 1
}

test_refusals_say_why() {
    start_host --password secret --max-pilots 1
    refuses 1 "port ${address##*:} is in use.*--port" host --dedicated --bind 127.0.0.1 --port "${address##*:}"
    refuses 1 'wants a password' join "$address" --headless
    refuses 1 'wrong password' join "$address" --headless --password guess
    mkdir -p mod/weapon extra/map words/weapon
    sed 's/damage 12/damage 99/' "$root/content/weapon/ppc.txt" >mod/weapon/ppc.txt
    { echo '# Only a comment differs.' && cat "$root/content/weapon/ppc.txt"; } >words/weapon/ppc.txt
    cp "$root/content/map/range.txt" extra/map/mine.txt
    refuses 1 'content differs.*the weapon ppc' join "$address" --headless --password secret --mount mod
    start_pod a join --password secret --mount words --mount extra
    host_says 'a joined'
    refuses 1 'the host is full' join "$address" --headless --password secret
    tell 'kick A'
    wait "$pod" && fail "a kicked pod exited well"
    has 'removed by the operator' a.err
    refuses 1 "unknown vehicle 'thro'" join "$address" --headless --vehicle thro
    refuses 1 'a port is 1 to 65535' join 127.0.0.1:99999 --headless
    refuses 2 'usage: podbay join HOST' join
    refuses 2 'needs --headless' join "$address" --bot 1
    printf 'name Mine\npod Red 127.0.0.2\npod Blue 127.0.0.2\n' >bay.txt
    refuses 1 'bay.txt:3: the pod Red already' host --dedicated --bind 127.0.0.1 --port 0 --bay bay.txt
    tell quit
    wait "$host"
    refuses 1 'no answer' join "$address" --headless
}

test_the_door_compares_only_what_the_mission_uses() {
    mkdir -p extra/{map,vehicle,panel,course} rich/{vehicle,panel}
    place 'box at 0 100'
    cube 5 5 >mod/model/box.obj
    cp -r mod taller
    cube 5 9 >taller/model/box.obj
    cp -r mod painted
    sed -i '/^v/s/$/ 1 0 0/' painted/model/box.obj
    printf 'include basin\nprop tank at 0 0\n' | tee extra/map/basin.txt >extra/map/mine.txt
    echo 'include bhk1' | tee {extra,rich}/{vehicle,panel}/aardvark.txt >/dev/null
    start_host --map range --mount mod --wait-for 1 --time 1 --bots 2 --missions 1
    refuses 1 'content differs.*the model box' join "$address" --headless --mount taller
    refuses 1 'content differs.*the map range' join "$address" --headless
    if grep joined host.log; then fail "a pod that differs was admitted"; fi
    start_pod a join --mount painted --mount extra --vehicle madcat
    ends_alike "$pod:a"

    start_host --map range --mount rich --mount mod
    refuses 1 'content differs.*the vehicle aardvark' join "$address" --headless --mount mod
    tell 'map basin'
    host_says 'mech basin'
    refuses 1 'content differs.*the map basin' join "$address" --headless --mount extra
    tell quit
    wait "$host"
    start_host --map mine --mount extra
    refuses 1 "its mission is on 'mine', so mount the same mods" join "$address" --headless
}

test_keys_name_hosts_and_pods() {
    local red
    red=$(PODBAY_HOME=red "$PODBAY" key)
    same "$(PODBAY_HOME=red "$PODBAY" key)" "$red"
    printf 'pod Red key %s team 2\npod Blue 127.000.000.011\nrules teams\n' "${red^^}" >bay.txt
    start_host --bay bay.txt --map range --time 1 --bots 0 --missions 1
    has "Host key: $("$PODBAY" key)\$" host.log
    refuses 1 "only the pods on its list; this pod's key is $("$PODBAY" key)" join "$address" --headless --callsign Red
    refuses 1 'not the host that --host-key names' join "$address" --headless --host-key "$red"
    refuses 1 'the host has no password' join "$address" --headless --password secret
    refuses 2 'a key is 64 hex digits' join "$address" --headless --host-key "${red:1}"
    PODBAY_HOME=red "$PODBAY" join "$address" --headless --host-key "$("$PODBAY" key)" >red.out 2>red.err &
    local first=$!
    "$PODBAY" join "$address" --headless --bind 127.0.0.11 >blue.out 2>blue.err &
    ends_alike "$first:red" "$!:blue"
    same "$(jq -c '[.pilots[] | [.callsign, .team]] | sort' home/results/*.json)" '[["Blue",1],["Red",2]]'
    echo 'secret lost' >red/key.txt
    PODBAY_HOME=red refuses 1 'key.txt has no secret; restore it' key
}

test_a_pod_hears_that_its_vehicle_was_changed() {
    start_host --map terraces --time 0.5 --bots 0 --wait-for 2 --missions 1
    start_pod a join --vehicle armadillo && local first=$pod
    start_pod b join --vehicle thor
    wait "$first"
    wait "$pod"
    wait "$host"
    local vehicles
    read -ra vehicles < <(jq -r '.pilots | sort_by(.callsign) | map(.vehicle) | join(" ")' home/results/*.json)
    has "armadillo cannot climb the 8 m step on this course, so you fly ${vehicles[0]}\$" a.err
    has "'thor' is of the mech game.*so you fly" b.err
}

test_forty_unnamed_pods_join_at_once() {
    PODBAY=$root/build/gcc-O2/podbay
    start_host --map range --time 1 --bots 0 --wait-for 40 --missions 1
    local pods=()
    for number in $(seq 40); do
        "$PODBAY" join "$address" --headless >"$number.out" 2>"$number.err" 4>&- &
        pods+=("$!:$number")
    done
    ends_alike "${pods[@]}"
    same "$(jq '[.pilots[].callsign] | unique | length' home/results/*.json)" 40
}

# The test's own namespace has the bridge and the finder. The host has another, across a veth.
test_find_sees_a_host_across_a_bridge() {
    unshare --user --map-root-user --net bash "$0" find_across_a_bridge
}

find_across_a_bridge() {
    unshare --net sleep 600 &
    local far=$!
    is_apart() { [ "$(readlink "/proc/$far/ns/net")" != "$(readlink /proc/self/ns/net)" ]; }
    wait_until "the namespace" is_apart
    ip link add bay type bridge
    ip link add near type veth peer name far netns "$far"
    ip link set near master bay up
    ip address add 10.77.0.1/24 dev bay
    ip link set bay up
    nsenter --target "$far" --net sh -c 'ip address add 10.77.0.2/24 dev far && ip link set far up'
    same "$("$PODBAY" find 2>&1)" "podbay: no host answered on the local network"
    local serve=(nsenter --target "$far" --net "$PODBAY" host --dedicated --map range --time 1 --missions 1)
    "${serve[@]}" --name 'Far <bay>' </dev/null >host.log &
    host=$!
    "${serve[@]}" --name Second --bind 10.77.0.2 --port 4000 --password x </dev/null >second.log &
    sees_both() { "$PODBAY" find | sort >found && [ "$(wc -l <found)" -eq 2 ]; }
    wait_until "both hosts" sees_both
    same "$(tr -s ' ' <found)" '10.77.0.2:19950 Far <bay>: mech range, lobby, 0 of 64 pilots
10.77.0.2:4000 Second: mech range, lobby, 0 of 64 pilots, password'
    address=10.77.0.2
    start_pod a join
    ends_alike "$pod:a"
}

"$@"
