#!/usr/bin/env bash
# A VTV in the real window.
# shellcheck source=tests/programs/window.bash
source "$(dirname "$0")/window.bash"

# The trainer is straight, and a wall turns a VTV back along it.
test_a_whole_race_by_keyboard() {
    open_window a.speed,a.runs,a.score,a.turn_rate,a.booster1.shots,a.preset,Brick.runs,world.over \
        --game vtv --map trainer --vehicle blkdrg --time 75
    xdotool keydown w
    becomes a.speed '>' 200
    xdotool keyup w key g
    becomes a.booster1.shots == 1
    xdotool key 5
    becomes a.preset == 5
    becomes a.runs == 1
    becomes a.score '>' 100
    becomes Brick.runs == 1
    xdotool key x keydown Left
    becomes a.turn_rate '>' 20
    xdotool keyup Left
    wait_until "the end" grep -q world.over=1 log
    wait_until "the last page to quit" press_q
    wait "$game" || fail "it exited with status $?: $(cat err)"
}

press_q() {
    xdotool key q
    ! kill -0 "$game" 2>/dev/null
}

test_a_run_by_pad() {
    plug_in_pad
    open_window a.speed,a.runs,a.turn_rate,a.laser.shots,a.preset,a.mode --game vtv --map trainer
    pad righttrigger 32767
    becomes a.speed '>' 200
    pad_tap a dpright dpright
    becomes a.laser.shots == 1
    becomes a.preset == 3
    becomes a.runs == 1
    pad righttrigger -32768
    pad_tap dpup
    becomes a.mode == standard
    pad leftx 32767
    becomes a.turn_rate '<' -20
    pad_tap start back dpdown a
    wait "$game" || fail "it exited with status $?: $(cat err)"
}

fly_lepton() {
    open_window a.preset,a.mode_mask,a.bound.0x40,a.bound.0x45,a.lamp.0x2F --vehicle lepton --mode veteran --map range --bots 0
}

test_an_edit_survives_a_restart_and_can_be_reset() {
    mkdir -p home/pilots
    printf 'version 1\n# Mine.\nfuture thing\nedit lepton 1 trigger warp on\nedit lepton 1 pinky chute on\n' >home/pilots/a.txt
    cp home/pilots/a.txt before
    fly_lepton
    has "pilots/a.txt:4: lepton has no system 'warp'; this edit is kept" err
    becomes a.bound.0x45 == chute
    xdotool key 3 key o
    becomes a.mode_mask == 0x402
    point_at 232 221 # SET HORN, under the upper-left MFD.
    xdotool click 1
    becomes a.lamp.0x2F == 0x3C
    xdotool key space key o
    becomes a.mode_mask == 0x421
    becomes a.bound.0x40 == booster1,horn
    quit
    same "$(grep -v "^callsign\|^vtv_learned\|^missions" home/pilots/a.txt)" "$(cat before && echo 'edit lepton 3 trigger horn on')"

    fly_lepton
    becomes a.bound.0x40 == booster1
    point_at 1260 342 # PRESET 3.
    xdotool click 1
    becomes a.bound.0x40 == booster1,horn
    xdotool mousedown 1
    becomes a.bound.0x40 == booster1
    xdotool mouseup 1
    quit
    same "$(grep -v "^callsign\|^vtv_learned\|^missions" home/pilots/a.txt)" "$(cat before)"
}

"$@"
