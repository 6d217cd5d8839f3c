#!/usr/bin/env bash
# Mission scripts: what they print, what they draw, and how they fail.
# shellcheck source=tests/programs/harness.bash
source "$(dirname "$0")/harness.bash"

# bad_script LINE PATTERN TEXT
bad_script() {
    printf '%b\n' "$3" >bad.sim
    refuses 1 "bad.sim:$1: .*$2" sim bad.sim
}

test_printed_forms() {
    "$PODBAY" sim - >out <<'END'
pilot a bhk1 x=-0.0001 y=1,5 heading=-179.9999
tap a 0x10
print world.time a.x a.y a.heading a.alive a.kills a.mode a.gait a.target
print a.lamp.0x1A a.mode_mask a.bound.0x47 a.ppc1.generator a.srm1.ammo
END
    same "$(xargs <out)" "world.time=0.033 a.x=0.000 a.y=1.500 a.heading=180.000 a.alive=1 a.kills=0 \
a.mode=bas a.gait=stand a.target=none a.lamp.0x1A=0x3C a.mode_mask=0x30421 a.bound.0x47=srm1,srm2 \
a.ppc1.generator=a a.srm1.ammo=45"
    [[ $(echo "print world.hash" | "$PODBAY" sim -) =~ ^world.hash=[0-9a-f]{16}$ ]] || fail "hash"
}

test_every_comparison_can_fail() {
    for test in "== 1" "!= 0" "< 0" "> 0" "<= -1" ">= 1" "~ 1 0.5" ; do
        bad_script 2 "failed: expect a.speed $test \(got 0.000" "pilot a bhk1\nexpect a.speed $test\nprint a.x"
    done
    bad_script 2 "got stand, expected == run" "pilot a bhk1\nexpect a.gait == run"
    bad_script 2 "'true' is not" "pilot a bhk1\nexpect a.alive != true"
    bad_script 2 "did you mean 'stand'" "pilot a bhk1\nexpect a.gait != stnad"
    bad_script 2 "unknown pilot 'z'" "pilot a bhk1\nexpect a.target != z"
    bad_script 2 "compares numbers" "pilot a bhk1\nexpect a.gait < 3"
}

test_bad_lines() {
    bad_script 2 "unknown keyword 'wiat'; did you mean 'wait'" "\nwiat 1"
    bad_script 1 "unknown map 'rnage'; did you mean 'range'" "map rnage"
    bad_script 1 "unknown map" "map ../map/range"
    bad_script 2 "set-up" "pilot a bhk1\nseed 4"
    bad_script 1 "did you mean 'bhk1'" "pilot a bhk2"
    bad_script 2 "already a pilot" "pilot a bhk1\npilot A bhk1"
    bad_script 1 "did you mean 'heading'" "pilot a bhk1 haeding=3"
    bad_script 1 "x must be from -3180 to 3180" "pilot a bhk1 x=1e9"
    bad_script 2 "team 1 is already called 'red'" "pilot a bhk1 team=red\npilot b bhk1 team=1"
    bad_script 1 "no roles" "pilot a bhk1 role=runner"
    bad_script 1 "unknown pilot 'b'" "tap b 0x40"
    bad_script 2 "0x00 to 0x47" "pilot a bhk1\ntap a 0x48"
    bad_script 2 "throttle must be from 0 to 1" "pilot a bhk1\naxis a throttle -1"
    bad_script 1 "must be a number, not 'nan'" "wait nan"
    bad_script 1 "unexpected '2'" "wait 1 2"
    bad_script 2 "did you mean 'left_leg'" "pilot a bhk1\ndamage a leftleg 1"
    bad_script 2 "did you mean 'shots'" "pilot a bhk1\nprint a.ppc1.shot"
    bad_script 2 "unknown subsystem 'ppc3'" "pilot a bhk1\nprint a.ppc3.shots"
    bad_script 2 "did you mean 'cockpit'" "pilot a bhk1\nscreenshot a cokpit a.png"
    bad_script 2 "no/a.png: cannot write" "pilot a bhk1\nscreenshot a radar no/a.png"
    bad_script 65 "more than 64 pilots" "$(seq -f 'pilot p%g bhk1' 65)"
    bad_script 1 "bad.sim: this is not a snapshot" "load bad.sim"
    refuses 1 "none.sim: cannot open" sim none.sim
    refuses 1 "limit of 16 MiB" sim /dev/zero
    head -c 3000 "$PODBAY" >binary.sim
    refuses 1 "binary.sim:1: " sim binary.sim
}

test_every_surface_shows_live_state() {
    local sizes=(cockpit:1280x720 main:800x600 chase:800x600 radar:480x640 mfd-span:1280x480
        upper-left:640x480 upper-center:640x480 upper-right:640x480 lower-left:640x480
        lower-right:640x480)
    shots() {
        for entry in "${sizes[@]}"; do echo "screenshot a ${entry%:*} $1-${entry%:*}.png"; done
    }
    {
        printf 'pilot a bhk1\npilot b madcat\nwait 1\n'
        shots before
        shots again
        printf 'axis a throttle 1\ntap a 0x40\nwait 1\n'
        shots after
    } | "$PODBAY" sim -
    for entry in "${sizes[@]}"; do
        local surface=${entry%:*}
        same "$(png_size "before-$surface.png")" "${entry#*:}"
        cmp "before-$surface.png" "again-$surface.png" || fail "$surface changed by itself"
        if cmp -s "before-$surface.png" "after-$surface.png"; then fail "$surface is not live"; fi
    done
}

test_view_keys_change_the_picture() {
    printf 'pilot a bhk1\npilot b madcat\n' >s.sim
    for key in J V B K Tab Plus Left O; do # O is not bound.
        (cat s.sim && echo "key a $key down" && echo "screenshot a cockpit $key.png") | "$PODBAY" sim -
    done
    same "$(cksum ./*.png | cut -d ' ' -f 1 | sort -u | wc -l)" 8
}

test_a_snapshot_keeps_the_hands() {
    printf '%s\n' "pilot a madcat mode=adv team=red" "pilot b bhk1 team=blue" "press a 0x40" \
        "key b Space down" "key b W down" "key b A down" "wait 0.2" "axis a stick_x 0.2" >start.sim
    printf '%s\n' "wait 0.5" "release a 0x40" "key b Space up" "key b A up" "pilot c bhk1 team=blue" \
        "wait 8" "print world.hash" >end.sim
    straight=$( (cat start.sim && echo "save s.snap" && cat end.sim) | "$PODBAY" sim -)
    same "$( (echo "load s.snap" && cat end.sim) | "$PODBAY" sim -)" "$straight"
    head -c 900 s.snap >cut.snap
    bad_script 1 "cut.snap: .*cut short" "load cut.snap"
    mkdir -p mod/weapon
    sed 's/damage 12/damage 13/' "$root/content/weapon/ppc.txt" >mod/weapon/ppc.txt
    refuses 1 "other content" sim - --mount mod <<<"load s.snap"
}

"$@"
