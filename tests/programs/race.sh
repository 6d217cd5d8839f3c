#!/usr/bin/env bash
# Bots on every course, football, and what is refused in the hover game.
# shellcheck source=tests/programs/harness.bash
source "$(dirname "$0")/harness.bash"

quick=$root/build/gcc-O2/podbay

courses() {
    "$quick" list maps --game vtv | awk '{ print $1 }'
}

# finishes COURSE VEHICLE SKILL: there and back, with at most one crash. The game itself says which
# vehicles cannot fly a course.
finishes() {
    if [[ $("$quick" play --game vtv --map "$1" --vehicle "$2" 2>&1) == *"cannot climb"* ]]; then
        echo "$1 $2" >>grounded
        return
    fi
    printf 'game vtv\nmap %s\npilot a %s bot=%s\nwait 170\nexpect a.runs >= 2\nexpect a.deaths <= 1\n' "$@" |
        "$quick" sim - || fail "$*"
}

test_bots_finish_every_course() {
    for course in $(courses); do
        finishes "$course" muon 3
        finishes "$course" roadblk 2
        finishes "$course" armadillo 1
    done
    same "$(xargs <grounded)" "gauntlet armadillo terraces roadblk terraces armadillo"
}

long_a_bot_finishes_every_course_in_every_vehicle_that_can_fly_it() {
    for course in $(courses); do
        for vehicle in $("$quick" list vehicles --game vtv | awk '{ print $1 }'); do
            for skill in 1 2 3; do finishes "$course" "$vehicle" $skill; done
        done
    done
    same "$(sort -u grounded | xargs)" \
        "gauntlet armadillo $(printf 'terraces %s\n' armadillo barge blkbrg bttlbrg bull roadblk vole | xargs)"
}

# line_up COURSE RULES SEED VEHICLE...
line_up() {
    printf 'game vtv\nmap %s\nrules %s\nseed %s\ntime 240\n' "${@:1:3}"
    local i=0
    for vehicle in "${@:4}"; do
        echo "pilot p$i $vehicle bot=$((1 + i / 2 % 3))"
        i=$((i + 1))
    done
    echo "wait 240"
}

total() {
    awk -F= '{ sum += $2 } END { print sum }'
}

# Unarmed, so each crash is one of flying. They meet head on some 400 times.
test_bots_avoid_oncoming_traffic() {
    for course in trainer serpent pillars forks; do
        line_up "$course" race 1 lepton muon speck flea bug bull neut blkspk
        echo "print $(printf 'p%s.deaths ' {0..7})"
    done >all.sim
    csplit -s -z -f race all.sim '/^game/' '{*}'
    for race in race0*; do "$quick" sim "$race"; done >deaths
    same "$(wc -l <deaths)" 32
    [ "$(total <deaths)" -le 12 ] || fail "$(total <deaths) crashes"
}

football() {
    {
        line_up "$1" football "$2" bug bug gator bull grunt ripper bttlbrg barge
        printf 'expect world.over == 1\nexpect p0.role == runner\nexpect p3.role == crusher\nexpect p4.role == blocker\n'
        printf 'expect p0.runs > 0\nexpect p1.runs > 0\nexpect p0.score > 0\nexpect p1.score > 0\n'
        echo "print $(printf 'p%s.score ' {2..7})"
    } | "$quick" sim -
}

test_football_ends_with_points_on_both_sides() {
    football serpent 1 >scores
    for pilots in 'p[26]' 'p[37]' 'p[45]'; do
        [ "$(grep "^$pilots" scores | total)" -gt 0 ] || fail "$pilots did not score: $(xargs <scores)"
    done
}

long_football_on_every_course() {
    for course in $(courses | grep -v 'range\|terraces'); do
        for seed in 1 2 3; do football "$course" $seed >scores; done
    done
}

script_fails() {
    printf '%b' "$2" >bad.sim
    refuses 1 "$1" sim bad.sim
}

test_script_errors() {
    script_fails "bad.sim:2: the vehicle 'thor' is of the mech game" 'game vtv\npilot a thor\n'
    script_fails "bad.sim:1: the vehicle 'puck' is of the vtv game" 'pilot a puck\n'
    script_fails "bad.sim:2: the map 'basin' is of the mech game" 'game vtv\nmap basin\n'
    script_fails "bad.sim:2: the rules 'teams' is of the mech game" 'game vtv\nrules teams\n'
    script_fails "bad.sim:2: .*did you mean 'serpent'" 'game vtv\nmap serpnt\n'
    script_fails "bad.sim:2: a role needs the rules 'football'" 'game vtv\npilot a bug role=runner\n'
    local match='game vtv\nrules football\npilot a bug team=red role=runner\n'
    script_fails "bad.sim:4: that team already has its runner" "${match}pilot b bug team=red role=runner\n"
    script_fails "bad.sim:5: football has only two teams" "${match}pilot b bug team=blue\npilot c bug team=gold\n"
    script_fails "bad.sim:4: unknown system 'laser'" "${match}print a.laser.shots\n"
}

# course_fails PATTERN PIECES
course_fails() {
    mkdir -p mod/course
    printf 'look canal/mars\nstart width 70\nstraight 300\n%b\n' "$2" >mod/course/bad.txt
    refuses 1 "$1" play --mount mod --map bad
}

test_course_errors() {
    course_fails "bad.txt:4: a bend's radius must be at least its width" 'left 90 radius 50'
    course_fails "bad.txt:4: a piece can rise or fall by 15%" 'straight 100 rise 40'
    course_fails "bad.txt:4: .*distance into the last piece" 'pillar at 400 0 width 5'
    course_fails "reaches into a goal zone" 'pillar at 100 0 width 5\nstraight 900'
    course_fails "no way past the obstacle 290 m along" 'pillar at 290 -17 width 32\npillar at 290 17 width 32\nstraight 900'
    course_fails "quark cannot climb the 20 m step" 'block at 290 -17 width 36 length 4 height 20\nblock at 290 17 width 36 length 4 height 20\nstraight 900'
    course_fails "quark cannot climb the 20 m step" 'pit 10\nstep 10\nstep 10\nstraight 900'
    course_fails "the canal runs into itself" 'left 270 radius 100\nstraight 600'
}

test_a_new_vehicle_starts_near_the_crash() {
    mkdir -p mod/course
    printf 'look canal/mars\nstart width 220\nstraight 5000\n' >mod/course/wide.txt
    printf 'look canal/mars\nstart width 60\nstraight 5000\nisland at 2400 0 width 30 length 2000\n' >mod/course/split.txt
    for course in wide split; do
        printf 'game vtv\nmap %s\npilot a lepton x=200 y=4000\ndamage a hull 999\nwait 3.1\nexpect a.along ~ 3970 15\n' $course |
            "$PODBAY" sim - --mount mod
    done
}

test_check_content_enforces_the_preset_rules() {
    mkdir -p mod/mapping/puck mod/mapping/lepton mod/mapping/bug
    printf 'include puck/stick\npreset 3 booster1 laser - -\n' >mod/mapping/puck/stick.txt
    printf 'include lepton/rio\npreset 2 booster1 - lift_cut -\n' >mod/mapping/lepton/rio.txt
    printf 'include bug/rio\npreset 6 booster1 - - lift_cut\n' >mod/mapping/bug/rio.txt
    refuses 1 "mod/mapping/puck/stick.txt: in puck, preset 3 must have laser on the trigger" check-content --mount mod
    has "in lepton, preset 2 must have lift_cut on the pinky" err
    has "in bug, preset 6 must have lift_cut on the trigger" err
}

test_census() {
    "$PODBAY" controls census --vehicle lepton >buttons
    same "$(wc -l <buttons)" 72
    same "$(grep -c -P '^0x(14|15|2C|2D|34|35)\tinert$' buttons)" 6
    has $'^0x19\tflying: preset 2' buttons
    has $'^0x29\tconfig_ready\\+config_on: lift_cut.configure' buttons
    has $'^0x40.*\tpreset6: lift_cut.fire' buttons
}

"$@"
