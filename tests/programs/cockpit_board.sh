#!/usr/bin/env bash
# The board, the outputs and the plasma display, over ptys and loopback.
# shellcheck source=tests/programs/window.bash
source "$(dirname "$0")/window.bash"

# The board is at ./port, whichever pty it has. The link must go before the board does: the next
# program to ask gets a freed pty's number, so the game would reopen another test's board.
start_board() {
    trap 'rm -f port; clean_up' EXIT
    rm -f hands lamps
    mkfifo hands
    "$PODBAY" rio emulate <hands >lamps 2>board.err &
    emulator=$!
    exec 5>hands
    wait_until "the board" test -s lamps
    ln -sf "$(head -n 1 lamps)" port
}

board() {
    printf '%s\n' "$@" >&5
}

lamp_is() {
    [ "$(awk -v lamp="$1" '$2 == lamp { state = $3 } END { print state ? state : "0x00" }' lamps)" = "$2" ]
}

all_lamps=$(printf 'a.lamp.0x%02X,' {0..71})

lamps_match() {
    [ "$(tail -n 2 log | head -n 1 | tr ' ' '\n' | sed -n 's/^a.lamp.//p' | grep -v =0x00)" = \
        "$(awk '/^lamp/ { state[$2] = $3 } END { for (lamp in state) print lamp "=" state[lamp] }' lamps |
            grep -v =0x00 | LC_ALL=C sort)" ]
}

test_a_mech_is_flown_through_the_board() {
    start_board
    printf 'key W axis Throttle rate 2\n' >keys.map
    open_window "${all_lamps}a.speed_demand,a.speed,a.twist,a.turn_rate,a.erml1.shots,a.mode" \
        --rio port --map range --bots 0 --vehicle thor --mode adv --controls keys.map
    wait_until "the lamps" lamps_match
    board 'counts throttle 0' 'axis stick_x 0.5' 'axis left_pedal 1' 'press 0x40' 'press 0x08'
    becomes a.speed '>' 30
    becomes a.twist '<' -10
    becomes a.turn_rate '>' 5
    becomes a.erml1.shots '>' 0
    wait_until "the trigger's lamp" lamp_is 0x40 0x3C
    wait_until "the lamps" lamps_match

    rm port
    kill -KILL "$emulator"
    becomes a.lamp.0x40 == 0x14
    becomes a.speed_demand == 0
    becomes a.turn_rate == 0
    has 'The keyboard stands in for the board' err
    xdotool keydown w
    becomes a.speed_demand '>' 30
    xdotool keyup w

    start_board
    wait_until "the lamps again" lamps_match
    board 'axis right_pedal 1' unplug 'wait 1.5' plug
    becomes a.turn_rate '<' -5
    wait_until "the news" test "$(grep -c 'board answers' err)" -ge 1
    quit
    wait_until "the lamps to go out" lamp_is 0x40 0x00
}

test_a_vtv_is_flown_through_a_noisy_board() {
    start_board
    mkdir -p mod/mapping/quark
    printf 'include quark/rio\nkeypad pilot 9 send preset with 6 mask flying\n' >mod/mapping/quark/rio.txt
    board 'noise 1'
    open_window "${all_lamps}a.speed,a.preset,a.laser.shots" --rio port --game vtv --map range --bots 0 --mount mod
    wait_until "preset 1's lamp" lamp_is 0x18 0x3C
    board 'axis throttle 1' 'tap 0x1B'
    becomes a.preset == 4
    wait_until "preset 4's lamp" lamp_is 0x1B 0x3C
    wait_until "preset 1's to dim" lamp_is 0x18 0x14
    becomes a.speed '>' 200
    board 'key pilot 9'
    becomes a.preset == 6
    wait_until "the lamps" lamps_match
}

# At one frame a second, the keys come after Start and before the mission is loaded.
test_no_press_is_lost_as_a_mission_starts() {
    start_board
    start_game menu --rio port --max-fps 1 --print-pages --print Pilot.srm1.shots
    xdotool key Return
    on_page setup
    shoot setup
    board 'tap 0x40'
    on_page flight
    xdotool key 3
    shoot first
    becomes Pilot.srm1.shots == 1
}

test_the_stick_works_the_menus_and_dead_lamps_show() {
    start_board
    board 'dead 0x29'
    start_game menu --rio port --print-pages
    wait_until "the board" sh -c "echo 'tap 0x40' >&5; sleep 1; grep -q page=setup log"
    is_on_page flight || board 'tap 0x40'
    on_page flight
    shoot view
    pamcut 290 60 250 40 view.ppm | ppmhist -noheader >colors
    has '^ *255 +80 +64\s' colors # The failure page's heading.
}

test_the_tools_monitor_and_test_a_board() {
    start_board
    board 'dead 0x29' 'dead 0x45' 'prss 3' 'press 99' 'axis throttle 400'
    fails 1 'reports 2 dead' "$PODBAY" rio test port
    same "$(grep Dead out)" $'Dead: Lamp 0x29: upper left MFD, top 2\nDead: Lamp 0x45: pinky'
    same "$(grep -c '0x3C$' lamps)" 66
    if grep -E 'lamp 0x1[67EF]' lamps; then fail "a relay was worked"; fi
    has "did you mean 'press'" board.err
    has '0x00 to 0x47' board.err
    has "'counts' takes raw" board.err
    "$PODBAY" rio monitor port >traffic &
    wait_until "the version" grep -q 'version reply 1 0' traffic
    board 'tap 0x1B' 'counts stick_y -300'
    wait_until "the stick" grep -q 'analog throttle=800 .* stick_y=-300' traffic
    has '< 88 1B 23 +button down 0x1B \(radar, right 4\)' traffic
    refuses 1 'port: another program has this port' rio test port
    kill $! && wait $!
    board unplug
    fails 1 'no board answers' "$PODBAY" rio test port
}

test_a_bad_port_says_what_to_do() {
    refuses 1 'nowhere: there is no such port; plug it in' rio test nowhere
    : >plain
    refuses 1 'plain: this is no serial port' rio monitor plain
    chmod 0 plain
    fails 1 'plain: you may not use this port.*dialout' unshare --user "$PODBAY" rio monitor plain
    refuses 2 "did you mean 'emulate'" rio emulat x
    open_window a.speed --rio nowhere --plasma nowhere2 --map range --bots 0
    xdotool keydown w
    becomes a.speed '>' 10
    has 'stands in.*nowhere: there is no such port' err
    same "$(grep -c 'plasma display: nowhere2: there is no such port' err)" 1
}

test_the_boards_end_is_freestanding() {
    cp "$root"/src/rio/{frame,board}.[ch] .
    gcc -std=c99 -Os -ffreestanding -nostdinc -isystem "$(gcc -print-file-name=include)" -fno-stack-protector \
        -Wall -Wextra -Werror -nostdlib -r frame.c board.c -o board.o
    same "$(nm --undefined-only board.o)" ""
}

has_heard() {
    tr '\r' '\n' <"$1" | grep -qx -- "$2"
}

test_outputs_and_the_plasma_display() {
    local port=$((20000 + $$ % 10000))
    mkfifo silence
    script -qfc 'tty >plasma.path; stty raw -echo; cat >plasma.unused' plasma.txt <>silence >/dev/null &
    wait_until "a pty" test -s plasma.path
    open_window a.preset,a.speed --game vtv --map range --bots 1 --outputs "$port" --plasma "$(cat plasma.path)"
    exec 6<"/dev/tcp/127.0.0.1/$port" 7<"/dev/tcp/127.0.0.1/$port" # The second never reads.
    cat <&6 >first &
    wait_until "the full state" has_heard first 'hit = 0'
    same "$(tr '\r' '\n' <first | sed -n '1p;2p;26p;74p' | xargs)" "mame_start = podbay lamp0 = 0 lamp24 = 2 speed = 0"
    xdotool keydown w key 4
    wait_until "the preset's lamp" has_heard first 'lamp27 = 2'
    has_heard first 'lamp24 = 1' || fail "preset 1 is not dim"
    becomes a.speed '>' 50
    xdotool key 1 space
    wait_until "the recoil" has_heard first 'recoil = 1'
    has_heard first 'speed = [1-9][0-9]' || fail "no speed"
    cat <"/dev/tcp/127.0.0.1/$port" >late &
    wait_until "a late client's state" has_heard late 'lamp71 = [012]'
    fails 1 "the outputs: port $port is in use" "$PODBAY" play --outputs "127.0.0.1:$port"
    xdotool windowfocus --sync "$window" # The second game took the focus.
    quit
    wait_until "the goodbye" has_heard first 'mame_stop = 1'
    same "$(tr -cd '\n' <first | wc -c)" 0
    tr -d '\r' <plasma.txt | grep -A2 -x a | head -n 3 | xargs >shown
    has '^a SCORE 0 RANK [12]/2$' shown
}

"$@"
