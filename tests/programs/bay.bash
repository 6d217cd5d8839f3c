# Hosts and pods as processes. They send only to loopback, or within the test's own namespaces.
# shellcheck shell=bash disable=SC2034,SC2154

# start_host OPTION...: sets $host and $address. `tell` is its standard input.
start_host() {
    rm -f orders host.log
    mkfifo orders
    "$PODBAY" host --dedicated --bind "${bind:-127.0.0.1}" --port "${port:-0}" --seed 1 "$@" \
        <orders >host.log 2>host.err &
    host=$!
    exec 4>orders
    await_address
}

await_address() {
    host_says 'Listening on'
    address=$(sed -n 's/.*Listening on \(.*\);.*/\1/p' host.log)
}

tell() {
    printf '%s\n' "$@" >&4
}

has_said() {
    [ "$(grep -scE -- "$1" host.log)" -ge "$2" ]
}

# host_says PATTERN [TIMES]
host_says() {
    wait_until "the host to say /$1/" has_said "$1" "${2:-1}"
}

# start_pod NAME COMMAND OPTION...: sets $pod.
start_pod() {
    "$PODBAY" "$2" "$address" --headless --callsign "$1" "${@:3}" >"$1.out" 2>"$1.err" 4>&- &
    pod=$!
}

# ends_alike PID:NAME...: each exits well, with the hash that the host printed last.
ends_alike() {
    wait "$host" || fail "the host exited with status $?: $(cat host.err)"
    has '^final_hash=[0-9a-f]{16}$' host.log
    for one in "$@"; do
        wait "${one%%:*}" || fail "${one#*:} exited with status $?: $(cat "${one#*:}.err")"
        same "$(cat "${one#*:}.out" "${one#*:}.err")" "$(grep final_hash host.log | tail -n 1)"
    done
    if grep 'out of step' host.log; then fail "a pod needed repair"; fi
}

# A map so small, and armour so thin, that someone dies whatever the seed.
make_pit() {
    mkdir -p pit/map pit/vehicle
    for mech in madcat owens; do
        sed -E 's/armor +[0-9]+/armor 10/' "$root/content/vehicle/$mech.txt" >"pit/vehicle/$mech.txt"
    done
    {
        grep -v '^spawn' "$root/content/map/range.txt"
        printf 'spawn %s\n' '0 -40 0' '0 40 180' '60 0 90' '-60 0 -90'
    } >pit/map/range.txt
}
