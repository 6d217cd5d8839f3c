#!/usr/bin/env bash
# Separate sticks, throttles and pedals, as SDL's virtual joysticks.
# shellcheck source=tests/programs/window.bash
source "$(dirname "$0")/window.bash"

# After a device in use is unplugged.
resumes() {
    follows_devices
    on_page pause
    xdotool windowfocus --sync "$window" key Escape
    on_page flight
}

test_a_stick_a_throttle_and_pedals_work_together() {
    plug_in_pad
    cat >hotas.map <<'END'
joyaxis "Twin Stick" 0 axis JoystickX
joy "Twin Stick" 100 button 0x40
joy "Twin Stick" Hat1Left button 0x43
joyaxis "Twin Stick#2" 0 axis Throttle invert
joy "Twin Stick#2" 7 button 0x14 switch
joy "Twin Stick#2" 8 button 0x3F
joyaxis Rudder 2 axis Pedals deadzone 0.1
joy Rudder Axis0+ button 0x47
key Space button 0x45
END
    devices 'plug 1 Twin Stick' 'plug 2 Twin Stick' 'plug 3 Rudder' 'axis 2 0 32767'
    open_window a.speed_demand,a.twist,a.turn_rate,a.lamp.0x40,a.lamp.0x43,a.lamp.0x45,a.lamp.0x47,a.lamp.0x14,a.lamp.0x3F \
        --controls hotas.map --map range --bots 0 --vehicle thor --mode adv --print-pages
    local lit=0x3C dim=0x14
    devices 'axis 1 0 20000' 'axis 2 0 -32768' 'axis 3 2 -30000' 'button 1 100 1' 'hat 1 0 8' 'axis 3 0 32000' 'button 2 7 1'
    becomes a.speed_demand '>' 55
    becomes a.twist '<' -10
    becomes a.turn_rate '>' 5
    for lamp in 0x40 0x43 0x47 0x14; do becomes a.lamp.$lamp == "$lit"; done
    devices 'button 2 7 0'
    becomes a.lamp.0x14 == "$dim"

    xdotool keydown space
    becomes a.lamp.0x45 == "$lit"
    xdotool windowfocus "$(xwininfo -root | awk '/Window id/ { print $4 }')"
    becomes a.lamp.0x45 == "$dim"
    devices 'button 2 8 1'
    becomes a.speed_demand '<' -10
    is a.lamp.0x40 == "$lit" || fail "the focus took the trigger with it"

    devices 'unplug 1' 'unplug 3'
    resumes
    for lamp in 0x40 0x43 0x47; do becomes a.lamp.$lamp == "$dim"; done
    becomes a.turn_rate == 0
    is a.speed_demand '<' -10 || fail "the twin was mistaken for the stick"
    devices 'plug 1 Twin Stick' 'button 1 100 1'
    becomes a.lamp.0x40 == "$lit"
    devices 'unplug 2'
    resumes
    becomes a.speed_demand == 0
    becomes a.lamp.0x3F == "$dim"
}

# binds LINE MOVEMENT...: choose the row, move, and the file gets the line.
binds() {
    xdotool key Return
    sleep 0.5
    devices "${@:2}"
    wait_until "the line $1" grep -qsxF "$1" home/CONTROLS.MAP
}

test_the_menu_binds_by_movement_tunes_and_ignores() {
    plug_in_pad
    mkdir home
    printf '# My own.\nkey Space button 0x40 # Thumb hurts\njoy Old 3 button 0x40 # The old stick\n' >home/CONTROLS.MAP
    devices 'plug 1 Quadrant' 'plug 2 Quadrant' 'axis 2 1 32767' 'axis 1 4 -32768' 'button 1 9 1'
    start_game menu --print-pages --print Pilot.speed_demand,Pilot.lamp.0x40
    sleep 1
    devices 'hat 1 0 4' 'hat 1 0 0' 'hat 1 0 4' 'hat 1 0 0' 'hat 1 0 4' 'hat 1 0 0' 'button 1 1 1' 'button 1 1 0'
    on_page controls
    xdotool key Down
    binds 'joyaxis "Quadrant#2" 1 axis Throttle invert deadzone 0.02' 'axis 1 4 -30000' 'axis 2 1 0'
    xdotool key Down Down Down Down Down Down Down Down
    binds 'joy "Quadrant#1" 40 button 0x40' 'button 1 40 1' 'button 1 40 0'
    xdotool key Down
    binds 'joy "Quadrant#1" Axis4+ button 0x47' 'axis 1 4 30000'
    sed -i 's/deadzone 0.02/& # Left hand/' home/CONTROLS.MAP
    kill "$game" && wait "$game"

    : >pad
    devices 'plug 1 Quadrant' 'plug 2 Quadrant'
    start_game menu --print-pages --print Pilot.speed_demand,Pilot.lamp.0x40
    xdotool key Down Down Down Return Up Up Up Return
    on_page axes
    sleep 1
    xdotool key Down Right Right Down Right Down Right Down Down Right
    wait_until "the stick to be ignored" grep -qx 'ignore "Quadrant#1"' home/CONTROLS.MAP
    has '^joyaxis "Quadrant#2" 1 axis Throttle deadzone 0.04 curve 1.1 # Left hand$' home/CONTROLS.MAP
    same "$(grep -cE '# (My own|Thumb hurts|The old stick)' home/CONTROLS.MAP)" 4
    "$PODBAY" controls check home/CONTROLS.MAP | grep -q 'ignore "Quadrant#1"'
    xdotool key Escape Escape Up Up Up Return Return
    on_page flight
    devices 'button 1 40 1' 'axis 2 1 32767'
    becomes Pilot.speed_demand '>' 55
    is Pilot.lamp.0x40 == 0x14 || fail "the ignored stick was heeded"
}

# plug_in_evdev FIRST_VALUES [VARIABLE=VALUE]: a device named Gadget, which `moves` works.
plug_in_evdev() {
    mkfifo evdev
    exec 8<>evdev
    launcher=(env "LD_PRELOAD=$root/build/sanitize/tests/libfake_evdev.so" "SDL_JOYSTICK_DEVICE=$PWD/evdev"
        "FAKE_AXES=$1" "${@:2}" "$root/build/gcc-O2/podbay")
}

# moves TYPE:CODE:VALUE...: one report. Type 3 is an axis, and 1 a button.
moves() {
    perl -e 'print map { pack "q2 S2 l", 0, 0, split /:/ } @ARGV, "0:0:0"' "$@" >&8
}

stands_still() {
    local until
    until=$(($(wc -l <log) + 10))
    wait_until "a second to pass" awk -v until="$until" 'END { exit NR < until }' log
    same "$(tail -n 8 log | head -n 7 | sort -u)" "a.turn_rate=0.000 a.speed_demand=0.000"
}

test_a_stick_that_has_not_reported_is_not_at_its_end() {
    plug_in_evdev '0 0 0'
    printf 'joyaxis Gadget %s\n' '0 axis Turn deadzone 0.05' '2 axis Throttle invert deadzone 0.02' >stick.map
    open_window a.turn_rate,a.speed_demand --controls stick.map --map range --bots 0
    stands_still
    moves 3:0:8192 3:1:8192 3:2:16383
    stands_still
    moves 3:0:0 3:2:0
    becomes a.turn_rate '>' 20
    becomes a.speed_demand '>' 50
}

test_pedals_that_declare_a_pad_s_buttons_are_no_pad() {
    plug_in_evdev '0 0 8192' FAKE_PAD=1
    open_window a.turn_rate,a.speed_demand --map range --bots 0
    for value in 3000 8192 16383 0; do moves "3:0:$value" "3:1:$value" && stands_still; done
    kill "$game" && wait "$game"
    start_game menu --print-pages
    moves 3:1:16383 && moves 3:1:0
    xdotool key Down Down Down Return
    on_page controls
}

test_a_pad_without_a_d_pad_is_still_a_pad() {
    plug_in_evdev '0 0 0' FAKE_PAD=1
    open_window a.turn_rate,a.speed_demand --map range --bots 0
    moves 3:0:8192 3:1:8192
    stands_still
    moves 3:0:0
    becomes a.turn_rate '>' 20
}

test_a_flight_stick_flies_with_no_bindings() {
    plug_in_evdev '8192 8192 3000 8192'
    open_window a.turn_rate,a.speed_demand --map range --bots 0
    stands_still
    moves 3:2:0 3:0:16383
    becomes a.speed_demand '>' 50
    becomes a.turn_rate '<' -10
    moves 3:0:8192 3:3:0
    becomes a.turn_rate '>' 10
    [ ! -e home/CONTROLS.MAP ] || fail "a guess was saved"
}

test_the_guide_sets_up_a_new_device() {
    plug_in_pad
    devices 'plug 1 Old Rudder'
    start_game menu --print-pages
    devices 'axis 1 2 32767' 'axis 1 3 -32768' 'axis 1 4 -32768'
    follows_devices
    xdotool key Up Up Up Up Return
    on_page guide
    xdotool key Return
    follows_devices
    devices 'axis 1 1 -30000' 'axis 1 1 0' 'axis 1 0 30000' 'axis 1 2 -32768' 'axis 1 4 32767' 'axis 1 3 32767' \
        'button 1 9 1' 'button 1 9 0' 'button 1 9 1' 'button 1 2 1'
    follows_devices
    xdotool key Down Return
    on_page title
    "$PODBAY" controls check home/CONTROLS.MAP | sed -n '/^\[vtv/,$d; /Hat/d; s/^joy[a-z]* "Old Rudder" //p' | sed 's/ deadzone.*//' >lines
    same "$(paste -sd, lines)" "1 axis JoystickX invert,0 axis JoystickY,2 axis Throttle invert,4 axis RightPedal,3 axis LeftPedal,9 button 0x40,2 button 0x47"
}

test_unplugging_a_controller_pauses_a_mission_alone() {
    plug_in_pad
    devices 'plug 1 Stick' 'plug 2 Button Box'
    open_window a.speed --print-pages --map range --bots 0
    devices 'unplug 2'
    follows_devices
    is_on_page flight || fail "a device that did nothing paused it"
    devices 'unplug 1'
    on_page pause
}

test_a_pad_s_chords_work_the_rest_of_the_panel() {
    plug_in_pad
    open_window a.lamp.0x12,a.lamp.0x14,a.lamp.0x46 --print-pages --map range --bots 0
    devices 'back 1' 'x 1' 'x 0' 'a 1' 'back 0'
    becomes a.lamp.0x14 == 0x3C
    becomes a.lamp.0x12 == 0x3C
    is a.lamp.0x46 == 0x14 || fail "the chord fired too"
    devices 'a 0' 'back 1' 'back 0'
    on_page help
    pad_tap back
    on_page flight
    follows_devices
    same "$(pages)" "flight help flight"
}

"$@"
