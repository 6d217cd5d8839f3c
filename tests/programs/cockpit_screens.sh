#!/usr/bin/env bash
# A pod's displays and screens' own windows.
# shellcheck source=tests/programs/window.bash
source "$(dirname "$0")/window.bash"

export L4CONTROLS=KEYBOARD # No test opens a real serial port.

# start_displays WxH...: side by side. Xvfb has only one, so this is Xorg with its dummy driver.
start_displays() {
    cat >xorg.conf <<'END'
Section "Device"
    Identifier "card"
    Driver "dummy"
    VideoRam 32768
EndSection
Section "Screen"
    Identifier "screen"
    Device "card"
    SubSection "Display"
        Virtual 2720 768
    EndSubSection
EndSection
Section "ServerFlags"
    Option "AutoAddDevices" "off"
    Option "AutoAddGPU" "off"
EndSection
END
    /usr/lib/xorg/Xorg -displayfd 3 -config "$PWD/xorg.conf" -logfile xorg.log -nolisten tcp -noreset 3>display 2>xorg.err &
    wait_until "Xorg to start" test -s display
    DISPLAY=":$(cat display)"
    export DISPLAY
    local number=0 left=0 layout=()
    for size in "$@"; do
        xrandr --newmode "m$number" 40 "${size%x*}" 1400 1450 1500 "${size#*x}" 610 620 630
        xrandr --addmode "DUMMY$number" "m$number"
        layout+=(--output "DUMMY$number" --mode "m$number" --pos "${left}x0")
        left=$((left + ${size%x*}))
        number=$((number + 1))
    done
    xrandr "${layout[@]}"
    xrandr >/dev/null # Only a new look at them finds them connected.
}

# grab NAME LEFT TOP WIDTH HEIGHT
grab() {
    xwd -silent -root | xwdtopnm 2>/dev/null | pamdepth 255 | pamcut "${@:2}" >"$1.ppm"
}

# Pictures of a mission's start, from a script.
make_references() {
    printf 'map range\npilot a bhk1\nwait 2\n' >start.sim
    for name in upper-left upper-center upper-right lower-left lower-right radar; do
        echo "screenshot a $name $name.png"
    done >>start.sim
    "$PODBAY" sim start.sim
}

# Prints the share of pixels, in thousandths, that are on in one picture of greys and off in the other.
unlike() {
    pamarith -difference "$1" "$2" | pgmhist -machine | awk '{ all += $2 } $1 > 128 { n += $2 } END { print int(1000 * n / all) }'
}

# is_in_channel PICTURE LEFT CHANNEL MFD
is_in_channel() {
    [ "$(unlike <(pamcut "$2" 0 640 480 "$1.ppm" | pamchannel -tupletype GRAYSCALE "$3" | pamtopnm) \
        <(pngtopnm "$4.png" | pamchannel -tupletype GRAYSCALE 1 | pamtopnm))" -lt 12 ]
}

# looks_like PICTURE REFERENCE PAMFLIP_OPTION
looks_like() {
    pngtopnm "$2.png" | pamflip "$3" | ppmtopgm >wanted.pgm
    pamarith -difference <(ppmtopgm "$1.ppm") wanted.pgm | pgmhist -machine |
        awk '{ all += $2 } $1 > 24 { n += $2 } END { exit !(all && n < all / 200) }'
}

test_a_pod_has_three_displays_and_each_mfd_its_channel() {
    start_displays 800x600 640x480 1280x480
    make_references
    BT_PLATFORM=pod PRIMGAUGE=0 SECGAUGE=1 MFDGAUGE=2 open_window world.time --map range --bots 0
    becomes world.time '>' 2
    grab span 1440 0 1280 480
    is_in_channel span 0 0 upper-left || fail "red, left"
    is_in_channel span 0 1 upper-center || fail "green, left"
    is_in_channel span 0 2 upper-right || fail "blue, left"
    is_in_channel span 640 0 lower-left || fail "red, right"
    is_in_channel span 640 1 lower-right || fail "green, right"
    is_in_channel span 0 1 upper-left && fail "the comparison cannot fail"
    same "$(pamcut 640 0 640 480 span.ppm | pamchannel 2 | pamsumm -max -brief)" 0
    grab lying 800 0 640 480
    looks_like lying radar -r90 || fail "the radar is not on its side"
    shoot main
    same "$(head -n 2 main.ppm | tail -n 1)" "800 600"
    same "$(cat err)" "podbay: Saved $PODBAY_HOME/screenshots/podbay-0001.png"
}

test_without_the_span_and_with_other_channels() {
    start_displays 800x600 640x480 640x480
    make_references
    mkdir home
    printf 'version 1\nmfd_display 7\nradar_display 5\nmfd_channels lower-right,none,upper-left,none,upper-right\n' >home/settings.txt
    L4GAUGE=640x480x16 SPANDISABLE=1 MFDGAUGE=1 SECGAUGE=4 open_window world.time --map range --bots 0 --set radar_display=3 --size 800x600
    becomes world.time '>' 2
    grab left 800 0 640 480
    grab right 1440 0 640 480
    { is_in_channel left 0 0 lower-right && is_in_channel left 0 2 upper-left && is_in_channel right 0 1 upper-right; } ||
        fail "the channels are not as set"
    has 'too few displays: the radar should be on display 3' err
}

test_with_one_display_it_says_so_and_runs() {
    PRIMGAUGE=0 SECGAUGE=1 MFDGAUGE=two open_window a.speed --platform pod --map range --bots 0
    xdotool keydown w
    becomes a.speed '>' 10
    has 'too few displays: the radar' err
    has 'MFDGAUGE is ignored' err
    same "$(xdotool search --name '^Podbay' | wc -l)" 1
    fails 2 "BT_PLATFORM: unknown platform 'pood'" env BT_PLATFORM=pood "$PODBAY" play
}

place_of() {
    xwininfo -name "$1" | awk '/Absolute|Width|Height/ { print $NF }' | xargs
}

test_a_screens_own_window_returns_to_its_place() {
    make_references
    start_game menu --print-pages
    xdotool key Up Up Return Up Up Return
    on_page cockpit
    xdotool key Left Left Left Down Return Down Right Down Right
    wait_until "the window" grep -qs 'radar on .*turn 90 mirror' home/screens.txt
    xdotool search --name '^Podbay radar$' windowmove 1270 40 windowsize 640 480
    wait_until "its place to be kept" grep -q 'radar on at 1270 40 size 640 480' home/screens.txt
    kill "$game" && wait "$game"

    printf '# Mine.\nmain on at 10 20 size 600 800 turn 270\n' >>home/screens.txt
    open_window world.time --map range --bots 0 --window lower-left
    becomes world.time '>' 2
    same "$(place_of 'Podbay radar')" "1270 40 640 480"
    same "$(place_of Podbay)" "10 20 600 800"
    same "$(place_of 'Podbay lower-left' | cut -d ' ' -f 3-)" "640 480"
    xdotool search --name '^Podbay lower-left$' windowmove 700 590
    sleep 1
    grab own 1270 40 640 480
    looks_like own radar -transpose || fail "the radar is not turned and mirrored"
    wait_until "the flag's window to be kept, and off" grep -q 'lower-left off at 700 590' home/screens.txt
    has '^# Mine' home/screens.txt
}

"$@"
