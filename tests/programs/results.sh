#!/usr/bin/env bash
# Score sheets, as Chromium prints them.
# shellcheck source=tests/programs/window.bash
source "$(dirname "$0")/window.bash"

# print_sheet HTML PAPER: gives the number of pages, and leaves their text in sheet.txt.
print_sheet() {
    sed "s/@page { /&size: $2; /" "$1" >sheet.html
    HOME=$scratch chromium --headless --no-sandbox --disable-gpu --disable-dev-shm-usage \
        --disable-background-networking --user-data-dir=browser --no-pdf-header-footer \
        --host-resolver-rules='MAP * ~NOTFOUND' --print-to-pdf=sheet.pdf "file://$PWD/sheet.html" 2>chromium.log
    pdftotext sheet.pdf sheet.txt
    pdfinfo sheet.pdf | awk '/^Pages:/ { print $2 }'
}

# Every member of a score sheet, with its type. Callsigns and zones are data, and not members.
members() {
    jq -r 'paths as $path | ($path | map(if type == "number" then 0 else . end)) as $shape |
        select(($shape[2] | IN("killed", "zone_damage") | not) or ($shape | length) == 3) |
        getpath($path) | select(. != null) | "\($shape | join(".")) \(type)"' "$1" | sort -u
}

# The longest callsigns, and enough pilots and time to fill every table to its limit.
test_the_fullest_sheets_take_one_page_for_each_pilot() {
    for game in mech vtv; do
        "$root/build/sanitize/tests/long_mission" "$game" "$game"
        same "$(print_sheet "$game"/*.html A4)" 24
        same "$(print_sheet "$game"/*.html letter)" 24
        has '<b>&"WWW' sheet.txt
        jq -e '.version == 1 and ([.pilots[].rank] == [range(1; 25)]) and
            ([.pilots[].killed[]] | add) == ([.log[] | select(.by)] | length) and
            all(.pilots[]; .scores | length > 59)' "$game"/*.json >/dev/null || fail "the JSON does not add up"
        members "$root/tests/data/stored/sheet-$game.json" >released
        has '^pilots.0.score number' released
        same "$(members "$game"/*.json | comm -13 - released)" ""
    done
    has 'And [0-9]+ more' sheet.txt
    jq -e 'all(.pilots[]; ([.zone_damage[]] | add) - .damage_taken | fabs < 1)' mech/*.json >/dev/null ||
        fail "the zones do not add up"
    jq -e 'all(.pilots[]; (.run_seconds | length) == .runs)' vtv/*.json >/dev/null || fail "runs are missing"
}

test_a_mission_alone_has_one_too() {
    start_game play --map range --time 1 --bots 1 --callsign '<i>&amp;' --print-pages
    on_page debrief
    same "$(jq -c '[.format, .seconds, (.pilots | map([.callsign, .bot]) | sort)]' home/results/*-range.json)" \
        '["podbay-score-sheet",1,[["<i>&amp;",false],["Anvil",true]]]'
    same "$(print_sheet home/results/*.html A4)" 2
    has '^<i>&amp;$' sheet.txt
    kill "$game"
    start_game play --map range --time 1 --results log/under --print-pages
    on_page debrief
    has 'the score sheet was not saved: log/under' err
}

"$@"
