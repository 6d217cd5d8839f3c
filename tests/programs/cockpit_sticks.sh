#!/usr/bin/env bash
# Separate sticks, throttles and pedals, as SDL's virtual joysticks.
# shellcheck source=tests/programs/window.bash
source "$(dirname "$0")/window.bash"

devices() {
    printf '%s\n' "$@" >>pad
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
        --controls hotas.map --map range --bots 0 --vehicle thor --mode adv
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
    for lamp in 0x40 0x43 0x47; do becomes a.lamp.$lamp == "$dim"; done
    becomes a.turn_rate == 0
    is a.speed_demand '<' -10 || fail "the twin was mistaken for the stick"
    devices 'plug 1 Twin Stick' 'button 1 100 1' 'unplug 2'
    becomes a.lamp.0x40 == "$lit"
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
    devices 'plug 1 Stick' 'plug 2 Stick' 'axis 2 1 32767' 'axis 1 4 -32768' 'button 1 9 1'
    start_game menu --print-pages --print Pilot.speed_demand,Pilot.lamp.0x40
    sleep 1
    devices 'hat 1 0 4' 'hat 1 0 0' 'hat 1 0 4' 'hat 1 0 0' 'hat 1 0 4' 'hat 1 0 0' 'button 1 1 1' 'button 1 1 0'
    on_page controls
    xdotool key Down
    binds 'joyaxis "Stick#2" 1 axis Throttle invert deadzone 0.02' 'axis 1 4 -30000' 'axis 2 1 0'
    xdotool key Down Down Down Down Down Down Down Down
    binds 'joy "Stick#1" 40 button 0x40' 'button 1 40 1' 'button 1 40 0'
    xdotool key Down
    binds 'joy "Stick#1" Axis4+ button 0x47' 'axis 1 4 30000'
    sed -i 's/deadzone 0.02/& # Left hand/' home/CONTROLS.MAP
    kill "$game" && wait "$game"

    : >pad
    devices 'plug 1 Stick' 'plug 2 Stick'
    start_game menu --print-pages --print Pilot.speed_demand,Pilot.lamp.0x40
    xdotool key Down Down Down Return Up Up Up Return
    on_page axes
    sleep 1
    xdotool key Down Right Right Down Right Down Right Down Down Right
    wait_until "the stick to be ignored" grep -qx 'ignore "Stick#1"' home/CONTROLS.MAP
    has '^joyaxis "Stick#2" 1 axis Throttle deadzone 0.04 curve 1.1 # Left hand$' home/CONTROLS.MAP
    same "$(grep -cE '# (My own|Thumb hurts|The old stick)' home/CONTROLS.MAP)" 4
    "$PODBAY" controls check home/CONTROLS.MAP | grep -q 'ignore "Stick#1"'
    xdotool key Escape Escape Up Up Up Return Return
    on_page flight
    devices 'button 1 40 1' 'axis 2 1 32767'
    becomes Pilot.speed_demand '>' 55
    is Pilot.lamp.0x40 == 0x14 || fail "the ignored stick was heeded"
}

"$@"
