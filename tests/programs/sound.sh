#!/usr/bin/env bash
# A mission's sound, as a script records it.
# shellcheck source=tests/programs/harness.bash
source "$(dirname "$0")/harness.bash"

# levels FILE: the left and the right channel's RMS, and the peak.
levels() {
    od -An -v -j44 -td2 -w4 "$1" | awk '{
        left += $1 * $1; right += $2 * $2
        for (i = 1; i <= 2; i++) if ($i * $i > peak) peak = $i * $i
    } END { print int(sqrt(left / NR)), int(sqrt(right / NR)), int(sqrt(peak)) }'
}

# shot_from X HEADING: b fires there, away from a, who faces that way.
shot_from() {
    printf 'pilot a thor x=0 y=0 heading=%s\npilot b bhk1 x=%s y=0 heading=0\nwait 6\nrecord a shot.wav\ntap b 0x40\nwait 1\n' "$2" "$1" | "$PODBAY" sim -
    read -r left right _ < <(levels shot.wav)
}

test_a_shot_on_the_left_is_louder_on_the_left() {
    shot_from -60 0
    [ "$left" -gt $((2 * right)) ] || fail "from the left: $left and $right"
    shot_from 60 0
    [ "$right" -gt $((2 * left)) ] || fail "from the right: $left and $right"
    shot_from 60 180
    [ "$left" -gt $((2 * right)) ] || fail "turned round: $left and $right"

    same "$(head -c 4 shot.wav)$(od -An -j22 -N2 -tu2 shot.wav | xargs) $(od -An -j24 -N4 -tu4 shot.wav | xargs)" "RIFF2 44100"
    same "$(od -An -j40 -N4 -tu4 shot.wav | xargs) $(stat -c %s shot.wav)" "$((62 * 735 * 4)) $((44 + 62 * 735 * 4))"
}

test_a_fight_of_16_mechs_does_not_clip_and_recording_changes_nothing() {
    local vehicles=(bhk1 madcat owens loki vulture thor avatar sunder)
    for i in {0..15}; do echo "pilot p$i ${vehicles[i % 8]} bot=3 x=$((i % 4 * 30)) y=$(((i >> 2) * 30))"; done >fight.sim
    same "$(printf 'record p5 fight.wav\nwait 25\nexpect world.kills > 0\nprint world.hash\n' | cat fight.sim - | "$PODBAY" sim -)" \
        "$(printf 'wait 25\nprint world.hash\n' | cat fight.sim - | "$PODBAY" sim -)"
    read -r left right peak < <(levels fight.wav)
    [ "$peak" -lt 31000 ] || fail "its peak is $peak"
    if [ "$left" -lt 2000 ] || [ "$left" -gt $((peak / 3)) ]; then
        fail "it is faint, or squashed flat: $left against a peak of $peak"
    fi
}

test_errors() {
    printf 'pilot a thor\nrecord a nowhere/a.wav\n' >a.sim
    refuses 1 "a.sim:2: nowhere/a.wav" sim a.sim
    mkdir -p mod/sound
    printf 'sound length 1\nlayer saw decay 1\n' >mod/sound/horn.txt
    refuses 1 "mod/sound/horn.txt:2: a saw wave needs a 'pitch'" check-content --mount mod
    printf 'sound length 1\nlayer noise start 5\n' >mod/sound/horn.txt
    refuses 1 "mod/sound/horn.txt:2: .*silent" check-content --mount mod
}

"$@"
