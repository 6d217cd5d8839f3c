#!/usr/bin/env bash
# The game among other programs: minimised, held up, under Wayland, and with a sound server.
# shellcheck source=tests/programs/window.bash
source "$(dirname "$0")/window.bash"
# shellcheck source=tests/programs/bay.bash
source "$root/tests/programs/bay.bash"

port=$((20000 + $$ % 10000))

last_output_is() {
    [ "$(tr '\r' '\n' <outputs | grep "^$1 " | tail -n 1)" = "$1 = $2" ]
}

has_pulsed() {
    [ "$(tr '\r' '\n' <outputs | grep -c '^recoil = 1')" -ge "$1" ] && last_output_is recoil 0
}

has_reported() {
    [ "$(wc -l <log)" -ge "$1" ]
}

runs_for() {
    wait_until "$1 s of the mission" has_reported $(($(wc -l <log) + 10 * $1))
}

test_outputs_go_on_while_nothing_can_be_drawn() {
    plug_in_pad
    open_window a.speed --map range --bots 0 --outputs "$port"
    cat <"/dev/tcp/127.0.0.1/$port" >outputs &
    wait_until "the full state" grep -q 'lit71 = ' outputs
    devices 'lose 1' 'x 1' 'x 0'
    wait_until "a pulse with no device" has_pulsed 1
    xdotool keydown w
    becomes a.speed '>' 20
    wait_until "the speed" grep -qE 'speed = [2-9][0-9]' outputs
    : >held
    devices 'lose 0' 'a 1' 'a 0' 'hold held'
    wait_until "a pulse to end while the game is held" has_pulsed 2
    wait_until "the fans to stop" last_output_is speed 0
    rm held
    runs_for 1
}

test_a_pod_that_is_held_up_stays_in_its_mission() {
    plug_in_pad
    start_host --map range --wait-for 1 --bots 1 --time 12 --missions 1
    start_game join "$address" --callsign a --vehicle bhk1 --print a.speed
    : >held
    devices 'hold held'
    runs_for 8
    host_says final_hash
    rm held
    wait "$host"
    wait_until "the pod's result" grep -q final_hash log
    same "$(grep final_hash log)" "$(grep final_hash host.log)"
    same "$(grep -cE 'a joined|lost|out of step' host.log)" 1
}

test_a_minimised_mission_pauses_and_draws_nothing() {
    plug_in_pad
    open_window a.speed --print-pages --map range --bots 0
    xdotool windowunmap "$window"
    on_page pause
    local shown
    shown=$(stat -c %s frames)
    devices 'a 1' 'a 0' 'b 1' 'b 0' 'touch read'
    wait_until "the lines to be read" test -e read
    [ "$(stat -c %s frames)" -le $((shown + 1)) ] || fail "it drew while minimised"
    xdotool windowmap "$window"
    follows_devices
    same "$(pages)" "flight pause"
}

is_wide() {
    xwininfo -id "$window" | grep -q "Width: $1$"
}

test_f11_and_alt_enter_switch_full_screen() {
    start_game menu --print-pages
    xdotool key F11
    wait_until "full screen" is_wide 1920
    wait_until "the setting" grep -qs '^fullscreen on' home/settings.txt
    xdotool key alt+Return
    wait_until "a window" is_wide 1280
    same "$(pages)" title
}

# hints_of LAYOUT: the console's list of keys, as a checksum.
hints_of() {
    setxkbmap "$1"
    open_window a.speed --map range --bots 0 --controls "$2"
    xdotool key F12
    wait_until "a screenshot" test -s home/screenshots/podbay-0001.png
    pngtopnm home/screenshots/podbay-0001.png | pamcut 440 570 330 110 | cksum
    rm home/screenshots/podbay-0001.png
    kill "$game" && wait "$game"
}

# The key where a US keyboard has W is Z on a French one.
test_hints_name_the_player_s_own_keys() {
    start_display
    xprop -root -spy >/dev/null & # The server forgets its layout when its last client leaves.
    for key in W Z; do echo "key $key axis Throttle rate 1" >$key.map; done
    local french
    french=$(hints_of fr W.map)
    same "$french" "$(hints_of us Z.map)"
    [ "$french" != "$(hints_of us W.map)" ] || fail "the hints are not in the picture"
}

test_a_system_font_draws_what_ours_lack() {
    for name in 日本 中文 '??'; do
        printf 'pilot a bhk1 x=0 y=0 heading=0\npilot %s bhk1 x=0 y=150\nwait 1\nscreenshot a radar radar.png\n' "$name" | "$PODBAY" sim -
        cksum <radar.png
    done >sums
    same "$(sort -u sums | wc -l)" 3
}

test_the_mods_page_switches_a_mod_off_and_on() {
    mkdir -p home/mods/{broken,fast}/{vehicle,panel}
    echo nonsense >home/mods/broken/vehicle/readme.txt
    echo 'include bhk1' | tee home/mods/fast/{vehicle,panel}/sprinter.txt >/dev/null
    start_game menu --print-pages
    has 'broken/vehicle/readme.txt:1: ' err
    xdotool key Up Up Up Return
    on_page mods
    xdotool key Return Down Return
    wait_until "both to be off" grep -qsx 'off "fast"' home/mods.txt
    refuses 1 "unknown vehicle 'sprinter'" sim - <<<'pilot a sprinter'
    xdotool key Return Escape Down Down Return
    exits
    same "$(grep ^off home/mods.txt)" 'off "broken"'
}

test_a_screen_has_its_own_window_under_wayland() {
    start_display # Without a keyboard and a mouse, as in a headless Weston, SDL crashes.
    export XDG_RUNTIME_DIR=$PWD/run
    mkdir -m 700 run
    weston --backend=x11-backend.so --use-pixman --socket=test --idle-time=0 >weston.log 2>&1 &
    export WAYLAND_DISPLAY=test SDL_VIDEODRIVER=wayland
    wait_until "Weston" test -S run/test
    : >log
    WAYLAND_DEBUG=client "$root/build/gcc-O2/podbay" play --map range --bots 0 --window radar --print Pilot.speed >log 2>err &
    game=$!
    wait_until "both windows to have pixels" has_pictures 2
    runs_for 1
    kill "$game" && wait "$game"
    if grep '^podbay:' err; then fail "it complained"; fi
}

# So many surfaces have each been given two pictures or more.
has_pictures() {
    [ "$(grep -oE 'wl_surface@[0-9]+\.attach\(wl_buffer' err | sort | uniq -d | wc -l)" -ge "$1" ]
}

start_sound_server() {
    pulseaudio -n --daemonize=no --exit-idle-time=-1 --use-pid-file=no -L module-null-sink \
        -L "module-native-protocol-unix socket=$PWD/pulse.socket auth-anonymous=1" 2>pulse.log &
    server=$!
}

is_heard() {
    timeout 1 parec --device=null.monitor --latency-msec=50 2>/dev/null | tr -d '\0' >heard || true
    [ -s heard ]
}

test_sound_returns_with_its_server() {
    export HOME=$PWD XDG_RUNTIME_DIR=$PWD PULSE_SERVER=unix:$PWD/pulse.socket SDL_AUDIODRIVER=pulseaudio
    launcher=("$root/build/gcc-O2/podbay")
    open_window a.speed --map range --bots 0
    runs_for 7 # Several tries fail first.
    for signal in TERM KILL TERM; do
        start_sound_server
        wait_until "the game's sound" is_heard
        kill -s $signal "$server"
        wait "$server" || true
        runs_for 1
    done
    quit
}

"$@"
