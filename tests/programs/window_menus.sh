#!/usr/bin/env bash
# The menus in the real window, as a new user meets them.
# shellcheck source=tests/programs/window.bash
source "$(dirname "$0")/window.bash"

# open_menu ARGUMENT...
open_menu() {
    start_game "$@" --print-pages
    on_page title
}

# How much of the hints' amber is in the lower middle of the view.
hint_pixels() {
    shoot view
    pamcut 400 430 240 110 view.ppm | ppmhist -noheader | awk '$1 == 255 && $2 == 192 && $3 == 80 { n = $5 } END { print n + 0 }'
}

test_title_setup_mission_pause_debrief_title_by_keyboard() {
    export SDL_AUDIODRIVER=disk SDL_DISKAUDIOFILE=$PWD/heard.raw
    open_menu menu --print Pilot.speed,Pilot.ppc1.shots,Pilot.turn_rate,Pilot.elevation,Pilot.srm1.shots
    xdotool key Return Return
    on_page flight
    [ "$(hint_pixels)" -gt 2000 ] || fail "there are no hints"
    xdotool keydown w keydown d keydown r key space key 3
    becomes Pilot.speed '>' 25
    becomes Pilot.turn_rate '<' -20
    becomes Pilot.elevation '>' 8
    becomes Pilot.srm1.shots == 1
    xdotool keyup w keyup d keyup r keydown Shift_L
    becomes Pilot.speed '<' 0
    xdotool keyup Shift_L
    same "$(hint_pixels)" 0
    xdotool key Escape Down Return Down Return
    on_page debrief
    xdotool key Down Down Down Return
    on_page title
    xdotool key Up Return
    exits
    same "$(pages)" "title setup flight pause leave flight debrief title"
    same "$(grep -E '^(missions|mech_learned) ' home/pilots/pilot.txt | sort | xargs)" "mech_learned 63 missions 1"
    [ "$(tr -d '\0' <heard.raw | wc -c)" -gt 100000 ] || fail "nothing was heard"
}

test_the_same_by_pad_in_the_other_game() {
    plug_in_pad
    open_menu menu --print Pilot.speed,Pilot.laser.shots
    pad_tap dpdown a a
    on_page flight
    pad righttrigger 32767
    becomes Pilot.speed '>' 100
    pad_tap a
    becomes Pilot.laser.shots == 1
    pad_tap start
    on_page pause
    pad lefty 32767
    pad lefty 0
    pad_tap a dpdown a
    on_page debrief
    pad_tap b dpup dpup a
    exits
    same "$(pages)" "title setup flight pause leave flight debrief title"
}

test_the_mouse_sets_up_a_mission_and_the_pilot_keeps_it() {
    open_menu # With no command.
    click_at 120 332 # Hover race.
    on_page setup
    click_at 440 197 # The next vehicle,
    click_at 210 407 # and one bot fewer.
    click_at 320 512 # The callsign.
    on_page callsign
    xdotool key BackSpace BackSpace
    xdotool type 'e "w'
    xdotool key Return Escape Up Up Return
    exits
    has '^callsign "Pile ""w"$' home/settings.txt
    same "$(grep -E '^(game|vtv_)' 'home/pilots/pile%20%22w.txt' | tr '\n' ' ')" 'game vtv vtv_vehicle "ripper" vtv_bots 6 '

    open_menu
    xdotool key Down Return Down Down Right Escape Up Up Return
    exits
    has '^vtv_vehicle "roach"$' 'home/pilots/pile%20%22w.txt'
}

test_settings_are_saved_beside_the_users_own_lines() {
    mkdir home
    printf 'version 1\r\n# Mine.\r\nlater 5\r\nFOV = 70\r\n' >home/settings.txt
    open_menu --set volume=10
    xdotool key Up Up Return Down Down Right Down Left Down Right Escape Down Return
    exits
    same "$(cat home/settings.txt)" $'version 1\n# Mine.\nlater 5\nfov 75\nshake 90\nteam_colors colorblind'
}

has_geometry() {
    [ "$(xdotool getwindowgeometry --shell "$window" | sed -n '2,5s/.*=//p' | xargs)" = "$1" ]
}

test_full_screen_needs_no_window_manager() {
    open_menu --fullscreen
    wait_until "a full screen" has_geometry "0 0 1920 1080"
    xdotool key Up Up Return Right
    wait_until "a window" has_geometry "320 180 1280 720"
    xdotool key Right
    wait_until "a full screen again" has_geometry "0 0 1920 1080"
    xdotool key Escape Down Return
    exits
}

test_a_control_is_bound_by_moving_it() {
    plug_in_pad
    open_menu menu --print Pilot.speed,Pilot.elevation
    pad lefttrigger 32767 # Held all along, it must not be taken.
    shoot held
    xdotool key Down Down Down Return Down Return p Down Down Down Down Return
    shoot waiting
    pad lefttrigger 30000
    pad righty 32767
    pad righty 0
    wait_until "the stick to be bound" grep -qs '^padaxis RightStickY axis JoystickY invert' home/CONTROLS.MAP
    has '^key P axis Throttle rate' home/CONTROLS.MAP
    has '^# The default profile' home/CONTROLS.MAP
    xdotool key Escape Up Up Up Return Return
    on_page flight
    xdotool keydown p
    pad righty 32767
    becomes Pilot.speed '>' 20
    becomes Pilot.elevation '>' 5
    xdotool keyup p
    quit
}

test_a_set_up_that_cannot_be_flown_comes_back() {
    mkdir -p home/pilots
    printf 'version 1\ngame vtv\nvtv_map terraces\nvtv_vehicle armadillo\nmech_vehicle gone\nmech_map gone\n' >home/pilots/pilot.txt
    open_menu
    xdotool key Down Return Return
    wait_until "the refusal" grep -q "armadillo cannot climb" err
    on_page setup
    xdotool key Escape Up Return Return
    on_page flight
    xdotool click 3
    on_page pause
    xdotool key q Down Return
    exits
    same "$(grep -c ' gone$' home/pilots/pilot.txt)" 2
}

# At each size the picture fills the window, and a click finds its row and its button.
test_every_size_from_1024x600_to_4k_and_ultrawide() {
    launcher=("$root/build/gcc-O2/podbay")
    screen=3840x2160
    open_window a.mode --map range --bots 0 --print-pages
    local modes=(mid adv bas mid) i=0
    for place in "1024 600 1008 216 100 115" "3840 2160 3780 774 300 382" "3440 1440 3400 516 640 255" "1280 1024 1260 410 100 279"; do
        read -r width height button_x button_y row_x row_y <<<"$place"
        xdotool windowmove "$window" 0 0 windowsize --sync "$window" "$width" "$height"
        shoot size
        same "$(head -n 2 size.ppm | tail -n 1)" "$width $height"
        click_at "$button_x" "$button_y"
        becomes a.mode == "${modes[i++]}"
        xdotool key Escape
        on_page pause
        click_at "$row_x" "$row_y"
        on_page flight
    done
    quit
}

"$@"
