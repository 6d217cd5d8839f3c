#!/usr/bin/env bash
# A mech in the real window.
# shellcheck source=tests/programs/window.bash
source "$(dirname "$0")/window.bash"

test_crouch_night_aids_and_eject() {
    open_window a.gait,a.thermal.active,a.searchlight.active,a.ejected --vehicle thor --light night --bots 0
    xdotool key u
    becomes a.gait == crouch
    xdotool key l
    becomes a.searchlight.active == 1
    point_at 1028 342 # IR SIGHT, beside the radar.
    xdotool click 1
    becomes a.thermal.active == 1
    xdotool keydown BackSpace
    becomes a.ejected == 1
    xdotool keyup BackSpace
    quit
}

test_throttle_turn_fire_and_click() {
    open_window a.speed,a.heading,a.turn_rate,a.ppc1.shots,a.mode,a.lamp.0x2C,a.reservoir.active --map range --bots 0
    becomes a.speed == 0

    xdotool keydown w
    becomes a.speed '>' 40
    xdotool keyup w key x
    becomes a.speed == 0

    is a.heading == 0 || fail "it turned by itself"
    xdotool keydown d
    becomes a.turn_rate '<' -20
    xdotool keyup d
    becomes a.heading '!=' 0

    is a.ppc1.shots == 0 || fail "it fired by itself"
    xdotool key space
    becomes a.ppc1.shots == 1

    is a.mode == bas || fail "it is not in basic mode"
    point_at 1260 258 # CTRL MODE, beside the radar.
    xdotool click 1
    becomes a.mode == mid

    point_at 40 221 # FLUSH, under the upper-left MFD.
    xdotool mousedown 1
    becomes a.reservoir.active == 1
    becomes a.lamp.0x2C == 0x3C
    xdotool mouseup 1
    becomes a.reservoir.active == 0

    xdotool key F12
    wait_until "a screenshot" test -s home/screenshots/podbay-0001.png
    same "$(png_size home/screenshots/podbay-0001.png)" 1280x720
    quit
}

# The last page ignores keys for a moment, so this keeps asking.
plays_again() {
    xdotool key Return
    [ "$(grep -c '^world.time=0.100 a.damage_taken=0.000' log)" -eq 2 ]
}

test_bots_attack_and_the_mission_restarts() {
    open_window world.time,a.damage_taken --skill 3 --time 8
    wait_until "the end" grep -q "^world.time=8.000 a.damage_taken=[1-9]" log
    wait_until "a new mission" plays_again
    quit
}

test_resizing_moves_the_buttons() {
    open_window a.mode --map range --bots 0
    xdotool windowmove "$window" 0 0 windowsize --sync "$window" 1920 1080 key F12
    wait_until "a screenshot" test -s home/screenshots/podbay-0001.png
    same "$(png_size home/screenshots/podbay-0001.png)" 1920x1080
    point_at 1890 387
    xdotool click 1
    becomes a.mode == mid
    quit
}

nudge() {
    xdotool mousemove_relative -- 20 -10
    is a.twist '<' -3
}

test_mouse_aim() {
    open_window a.twist,a.elevation,a.ac1.shots --map range --bots 0 --vehicle madcat --mode adv
    xdotool key m
    wait_until "the torso to twist right" nudge
    becomes a.elevation '>' 1
    xdotool click 1
    becomes a.ac1.shots == 1
    quit
}

has_closed() {
    xdotool search --onlyvisible --name '^Podbay$' windowfocus key Return 2>/dev/null
    ! kill -0 "$game" 2>/dev/null
}

test_a_misspelt_setting_is_named_and_a_fatal_error_gets_a_box() {
    mkdir home
    echo 'fvo 70' >home/settings.txt
    echo 'key W buton 1' >mine.map
    start_display
    : >log
    "$PODBAY" --controls mine.map --error-box 2>err &
    game=$!
    wait_until "the box" xdotool search --onlyvisible --name '^Podbay$'
    wait_until "Enter to close it" has_closed
    status=0
    wait "$game" || status=$?
    same "$status" 1
    has "settings.txt:1: unknown setting 'fvo'; did you mean 'fov'" err
    has "mine.map:1: unknown target" err
    same "$(cat home/settings.txt)" 'fvo 70'
}

"$@"
