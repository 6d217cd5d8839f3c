#!/usr/bin/env bash
# The Windows zip, unpacked and run under Wine. run-tests makes the zip first.
# shellcheck source=tests/programs/window.bash
source "$(dirname "$0")/window.bash"
# shellcheck source=tests/programs/bay.bash
source "$root/tests/programs/bay.bash"

quick=$root/build/gcc-O2/podbay
export WINEPREFIX=$root/build/wine WINEDEBUG=-all,err+virtual WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe='
export LANG=C.UTF-8 LC_ALL=C.UTF-8

# unpack ARCH: into a folder whose name is not ASCII. The tests take turns at one Wine.
unpack() {
    local zip=$root/build/podbay-windows-$1.zip
    if [ ! -f "$zip" ]; then
        echo "SKIPPED: there is no ${zip##*/}, as when the sources of its libraries cannot be downloaded"
        exit 77
    fi
    unzip -q "$zip" -d 'Spiele ü 日本'
    exe=$PWD/'Spiele ü 日本'/podbay
    start_display
    trap 'wineserver -k || true; clean_up' EXIT
    wineserver --wait
    [ -d "$WINEPREFIX" ] || wine wineboot --init 2>wine.log
    wineserver --wait
    wineserver --persistent
    PODBAY_HOME="Z:$PWD/höme"
    launcher=(wine "$exe/podbay.exe")
}

# The share of pixels, in thousandths, that differ by more than 24 of 255 in any channel.
unlike() {
    pamarith -difference <(pngtopnm "$1") <(pngtopnm "$2") | ppmhist -noheader |
        awk '{ all += $5 } $1 > 24 || $2 > 24 || $3 > 24 { n += $5 } END { print int(1000 * n / all) }'
}

test_direct3d_draws_what_opengl_does() {
    unpack x86_64
    wine "$root/build/windows-x86_64/tests/windows/test_gfx.exe" >gfx.log || fail "$(cat gfx.log)"
    wine "$root/build/windows-x86_64/tests/windows/test_device.exe" >gfx.log || fail "$(cat gfx.log)"
    mkdir gl d3d9
    for script in "$root"/tests/data/scenes/*.sim; do
        (cd gl && "$quick" sim "$script" --detail medium)
        (cd d3d9 && "${launcher[@]}" sim "$script" --detail medium)
    done
    same "$(find d3d9 -name '*.png' | wc -l)" 8
    for picture in gl/*.png; do
        share=$(unlike "$picture" "d3d9/${picture#gl/}")
        echo "${picture#gl/} $share"
        [ "$share" -le 10 ] || fail "${picture#gl/}: $share in 1000 pixels differ"
    done
    [ "$(unlike gl/fog.png d3d9/canopy.png)" -gt 100 ] || fail "the comparison cannot fail"
    (cd d3d9 && "${launcher[@]}" sim "$root/tests/data/scenes/race.sim" --detail medium --renderer gl)
    [ "$(unlike gl/race.png d3d9/race.png)" -le 10 ] || fail "OpenGL on Windows differs"
    [ -z "${KEEP_PICTURES:-}" ] || cp -r gl d3d9 "$KEEP_PICTURES"
}

test_both_games_are_flown_in_the_window_and_through_com12() {
    unpack x86_64
    open_window a.speed,a.ppc1.shots --bots 2 --detail lowest --size 800x450 --window radar
    xdotool keydown w key space
    becomes a.speed '>' 20
    becomes a.ppc1.shots '>' 0
    xdotool keyup w
    xdotool search --name '^Podbay radar$' >/dev/null
    quit

    "$quick" rio emulate >lamps < <(echo 'axis throttle 1') &
    wait_until "the board" test -s lamps
    ln -sf "$(head -n 1 lamps)" "$WINEPREFIX/dosdevices/com12"
    open_window a.speed --game vtv --bots 2 --detail lowest --size 800x450 --rio COM12
    becomes a.speed '>' 100
    has 'lamp 0x18 0x3C' lamps
    xdotool key Escape Down Return
    wait_until "the score sheet" compgen -G 'höme/results/*.json' >/dev/null
    fails 1 'COM77: there is no such port' "${launcher[@]}" rio test COM77
}

ends_on_linuxs_hashes() {
    for script in "$root"/tests/data/scenes/*.sim; do
        { grep -v ^screenshot "$script" && printf 'wait 90\nprint world.hash\n'; } >long.sim
        same "$("${launcher[@]}" sim - <long.sim)" "$("$quick" sim long.sim)"
    done
}

test_windows_keeps_step_with_linux() {
    unpack x86_64
    ends_on_linuxs_hashes
    PODBAY=$quick PODBAY_HOME=$PWD/home start_host --time 8 --missions 1 --password 'sésame'
    "${launcher[@]}" join "$address" --headless --bot 3 --password 'sésame' --net-loss 5 >a.out 2>a.err 4>&- &
    ends_alike "$!:a"

    "${launcher[@]}" host --dedicated --bind 127.0.0.1 --port 0 --game vtv --time 0 --missions 1 <orders >host.log 2>host.err 4>&- &
    host=$!
    await_address
    PODBAY=$quick PODBAY_HOME=$PWD/home start_pod b join --bot 3 --host-key "$("${launcher[@]}" key)"
    host_says starts
    sleep 2
    tell stop
    ends_alike "$pod:b"
    same "$(jq .finished höme/results/*.json)" true
}

test_windows_recovers_a_sheet_and_keeps_a_pilot_named_like_a_device() {
    unpack x86_64
    start_game play --callsign NUL --map range --time 0 --bots 1 --detail lowest --size 800x450 --print world.time
    wait_until "a draft" compgen -G 'höme/results/.unfinished/*.html.part'
    wineserver -k
    wineserver --wait
    start_game play --callsign NUL --map range --time 1 --bots 1 --detail lowest --size 800x450 --print-pages
    on_page debrief
    same "$(jq .finished höme/results/*.json | sort | xargs)" "false true"
    has '^missions 1$' höme/pilots/%6eul.txt
}

# The 32-bit build is at least one for old Windows. Running it takes Debian's wine32:i386.
long_the_32_bit_build_ends_on_the_same_hashes() {
    unpack i686
    objdump -p "$exe/podbay.exe" >headers
    has 'pei-i386' headers
    has 'MajorSubsystemVersion\s+4' headers
    if ! dpkg-query --status wine32 >/dev/null 2>&1; then
        echo "SKIPPED: wine32 is not installed"
        exit 77
    fi
    ends_on_linuxs_hashes
}

# The tests of podres itself, but for those that need POSIX's limits, links, holes, pipes or libraries.
test_podres_passes_its_tests_in_a_path_that_is_not_ascii() {
    unpack x86_64
    mkdir bin 'tmp é 深'
    ln -s "$(dirname "$PODRES")/tests" bin/tests
    printf '#!/bin/sh\nexec env -u TMPDIR wine "%s/podres.exe" "$@"\n' "$exe" >bin/podres
    chmod +x bin/podres
    for test in read/{all_four_layouts_list_extract_and_verify,filters_json_and_info,a_name_means_one_entry} \
        read/{a_damaged_payload_is_never_given_out,any_name_extracts_inside_the_folder_and_packs_back} \
        read/{entries_with_one_key_are_all_kept,wrong_usage} \
        edit/{payloads_out_of_table_order,pack_gives_the_same_bytes_for_the_same_files} \
        folder/{mount_order,patch_and_undo,a_patch_that_is_not_ours_or_not_mounted_is_never_lost} \
        folder/{a_typed_index_adds_to_what_a_patch_inherits,author_and_remove_on_a_file} \
        folder/the_highest_of_three_patch_levels_is_used; do
        TMPDIR=$PWD/'tmp é 深' PODRES=$PWD/bin/podres bash "$root/tests/programs/podres_${test%/*}.sh" "test_${test#*/}" ||
            fail "$test"
    done
    mkdir -p 'mod é/decl' ü
    printf 'a\r\nb\n\032c' >'mod é/decl/one.txt'
    bin/podres pack 'mod é' 'ü\日本.resources'
    "$PODRES" pack 'mod é' linux.resources
    cmp ü/日本.resources linux.resources
    bin/podres extract ü/日本.resources "Z:$PWD/aus ß"
    diff -r 'mod é/decl' 'aus ß/decl'
    for tool in "bin/podres ü/日本" "$PODRES linux"; do
        "${tool% *}" add "${tool##* }.resources" --type decl --name new --file 'mod é/decl/one.txt' --in-place
        "${tool% *}" remove "${tool##* }.resources" --name one.txt --in-place
    done
    cmp ü/日本.resources linux.resources
    same "$(cd ü && shopt -s dotglob && echo *)" "日本.resources 日本.resources.bak 日本.resources.bak2"
}

"$@"
