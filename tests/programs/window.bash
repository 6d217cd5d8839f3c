# The real window, under Xvfb, worked by xdotool. The game reports itself through --print.
# shellcheck shell=bash source=tests/programs/harness.bash
source "$(dirname "${BASH_SOURCE[0]}")/harness.bash"

launcher=("$PODBAY")
screen=1920x1080

# Before open_window. The sanitizers allow nothing to be preloaded, so this takes a plain build.
plug_in_pad() {
    : >pad
    launcher=(env "LD_PRELOAD=$root/build/sanitize/tests/libvirtual_pad.so" "VIRTUAL_PAD=$PWD/pad"
        "$root/build/gcc-O2/podbay")
}

# pad CONTROL VALUE: as SDL names it; a button is 0 or 1, and an axis -32768 to 32767.
pad() {
    echo "$1 $2" >>pad
}

# devices LINE...: any of the lines that tests/virtual_pad.c takes.
devices() {
    printf '%s\n' "$@" >>pad
}

has_shown() {
    [ "$(stat -c %s frames)" -ge "$1" ]
}

# Until the game has acted on the keys so far, and on every line for the devices.
follows_devices() {
    rm -f followed
    devices 'touch followed'
    wait_until "the devices to be followed" test -e followed
    wait_until "a few more frames" has_shown $(($(stat -c %s frames) + 5))
}

pad_tap() {
    for button in "$@"; do pad "$button" 1 && pad "$button" 0; done
}

# open_window VALUES OPTION...
open_window() {
    start_game play --seed 1 --callsign a --print "$@"
}

start_display() {
    if [ -z "${DISPLAY:-}" ]; then
        Xvfb -displayfd 3 -screen 0 "${screen}x24" -nolisten tcp 3>display 2>xvfb.log &
        wait_until "Xvfb to start" test -s display
        DISPLAY=":$(cat display)"
        export DISPLAY
    fi
}

start_game() {
    start_display
    : >log
    "${launcher[@]}" "$@" >log 2>err &
    game=$!
    wait_until "the first report" test -s log
    window=$(xdotool search --name '^Podbay$' | tail -n 1)
    xdotool mousemove --window "$window" 640 60 windowfocus "$window"
}

value() {
    tail -n 2 log | head -n 1 | tr ' ' '\n' | sed -n "s/^$1=//p"
}

is() {
    awk -v value="$(value "$1")" -v other="$3" "BEGIN { exit !(value != \"\" && value $2 other) }"
}

becomes() {
    wait_until "$*" is "$@"
}

point_at() {
    xdotool mousemove --window "$window" "$1" "$2"
}

click_at() {
    point_at "$@"
    xdotool click 1
}

quit() {
    xdotool key Escape q Down Return
    exits
}

# These three need --print-pages.
is_on_page() {
    [ "$(grep '^page=' log | tail -n 1)" = "page=$1" ]
}

on_page() {
    wait_until "the page $1" is_on_page "$1"
}

pages() {
    sed -n 's/^page=//p' log | xargs
}

has_ended() {
    ! kill -0 "$game" 2>/dev/null
}

exits() {
    wait_until "the game to end" has_ended
    wait "$game" || fail "it exited with status $?: $(cat err)"
}

# shoot NAME: F12's picture, as NAME.ppm.
shoot() {
    xdotool key F12
    wait_until "a screenshot" test -s home/screenshots/podbay-0001.png
    pngtopnm home/screenshots/podbay-0001.png >"$1.ppm"
    rm home/screenshots/podbay-0001.png
}
