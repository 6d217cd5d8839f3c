#!/usr/bin/env bash
# OBJ models as other programs write them: how they look, and what they stop.
# shellcheck source=tests/programs/harness.bash
source "$(dirname "$0")/harness.bash"
# shellcheck source=tests/programs/models.bash
source "$root/tests/programs/models.bash"

red=$'newmtl red\nKd 0.8 0.1 0.1'

# red_box FILE LIBRARY [LINE...]
red_box() {
    mkdir -p "$(dirname "mod/model/$1")"
    { printf '%s\n' "mtllib $2" 'usemtl red' "${@:3}" && cube 6 12; } >"mod/model/$1"
}

test_names_are_bytes_in_any_case() {
    place 'crate at 0 30'
    red_box Crate.OBJ 'Wood Stuff.mtl'
    echo "$red" >'mod/model/wood stuff.MTL'
    shows red
    place '"Größe (2)" at 0 30'
    red_box 'größe (2).obj' x.mtl $'g gr\xFCn' $'usemtl r\xF6tlich'
    printf 'newmtl gr\xFCn\nKd 0 1 0\nnewmtl r\xF6tlich\nKd 1 0 0\n' >mod/model/x.mtl
    shows red
    place 'x at 0 30'
    red_box x.obj x.mtl 'usemtl Material #26'
    printf 'newmtl Material #25\nKd 0 0 1\nnewmtl Material #26\nKd 1 0 0\n' >mod/model/x.mtl
    shows red
}

test_unknown_long_and_continued_lines_are_read() {
    place 'x at 0 30'
    red_box x.obj x.mtl 'usemap wood' 'curv 0 1 1 2' 'l 1 2' "g $(printf 'part%d ' {1..2000})" "o it's \"odd"
    sed -i 's/^f 4 1 5 8/f 4 1 \\\n 5 8/; s/^f 1 2 6 5/f 1 2\\\n6 5/' mod/model/x.obj
    printf '%s\nillum 2\nPr 0.5\n' "$red" >mod/model/x.mtl
    shows red
    mv look.png clean.png
    sed -i 's/$/\r/' mod/model/x.*
    shows red
    cmp look.png clean.png
}

test_a_library_is_found_beside_its_model() {
    place 'kit/x at 0 30'
    red_box kit/x.obj colours.mtl
    echo "$red" >mod/model/kit/colours.mtl
    printf 'newmtl red\nKd 0 0 1\n' >mod/model/colours.mtl
    shows red
    red_box kit/x.obj 'C:\Users\me\Desktop\colours.mtl'
    shows red
    rm mod/model/colours.mtl mod/model/kit/colours.mtl
    red_box kit/x.obj gone.mtl 'usemtl paint'
    look --mount mod
    has "kit/x.obj: its colours are in 'gone.mtl', which is missing; put that file beside it" err
    refuses 1 "gone.mtl" check-content --mount mod
}

test_colours_come_from_vertices_and_pictures() {
    place 'x at 0 30'
    for colour in '1 0 0' '255 0 0'; do
        cube 6 12 | sed "/^v/s/$/ $colour/" >mod/model/x.obj
        shows red
    done
    # The picture's top is green and its bottom blue, and v runs upward.
    printf 'P3 1 2 255 0 200 0 0 0 200\n' >picture.ppm
    for case in 'pnmtopng 0.75 green' 'pnmtopng 0.25 blue' 'ppmtobmp 1.75 green' 'pamtotga 0.25 blue'; do
        read -r tool v colour <<<"$case"
        "$tool" picture.ppm >mod/model/Skin.png 2>/dev/null
        { printf 'mtllib x.mtl\nusemtl a\nvt 0.5 %s\n' "$v" && cube 6 12 | sed -E '/^f/s|/+1||g; /^f/s|[0-9]+|&/1|g'; } >mod/model/x.obj
        printf 'newmtl a\nKd 1 1 1\nmap_Kd -bm 1 textures\\skin.png\n' >mod/model/x.mtl
        shows "$colour"
    done
    echo junk >mod/model/Skin.png
    refuses 1 "Skin.png: it is no PNG" check-content --mount mod
}

test_an_imported_face_is_plain() {
    place 'x at 0 20'
    red_box x.obj x.mtl
    echo "$red" >mod/model/x.mtl
    shows red
    same "$(pngtopnm look.png | pamcut 330 150 140 100 | ppmhist -noheader | wc -l)" 1
}

test_a_concave_face_keeps_its_opening() {
    place 'x at 0 45'
    { printf 'mtllib x.mtl\nusemtl red\n' && arch 8; } >mod/model/x.obj
    echo "$red" >mod/model/x.mtl
    shows other
    same "$(hue 220 270) $(hue 580 270) $(hue 400 195)" "red red red"
}

test_the_size_limit_is_on_what_is_placed() {
    place 'x at 0 60 scale 0.001'
    printf 'v %s 1 0 0\n' '-20000 0 0' '20000 0 0' '0 30000 0' >mod/model/x.obj
    echo 'f 1 2 3' >>mod/model/x.obj
    shows red
    sed -i 's/ scale .*//' mod/map/range.txt
    refuses 1 "range.txt:2: at scale 1 the model 'x' reaches 30000 m.*smaller 'scale'" sim - --mount mod <<<'pilot a bhk1'
}

# walks_to Y TOLERANCE [X]: in eight seconds, from the range's start.
walks_to() {
    printf 'pilot a bhk1 x=%s y=0 heading=0\naxis a throttle 1\nwait 8\nexpect a.y ~ %s %s\n' "${3:-0}" "$1" "$2" |
        "$PODBAY" sim - --mount mod
}

test_a_mech_walks_through_an_arch_that_it_fits() {
    place 'x at 0 30'
    arch 8 >mod/model/x.obj
    walks_to 113 2
    walks_to 27 1 14
    arch 1 >mod/model/x.obj
    walks_to 27 1
    arch 8 | sed 's/ 12 0/ 4 0/' >mod/model/x.obj
    walks_to 27 1
}

test_forty_objects_are_not_one_box() {
    place 'x at 0 30'
    for i in {1..40}; do
        printf 'o post%d\n' "$i"
        printf 'v %s 0\n' "$((20 * i - 412)) 0" "$((20 * i - 408)) 0" "$((20 * i - 410)) 15"
        echo 'f -3 -2 -1'
    done >mod/model/x.obj
    walks_to 113 2
    walks_to 27 1 10
}

test_a_shot_goes_through_the_opening_and_not_the_wall() {
    place 'x at 0 30'
    arch 8 >mod/model/x.obj
    for case in '0 >' '14 =='; do
        "$PODBAY" sim - --mount mod <<END
pilot a bhk1 x=${case% *} y=0 heading=0
pilot b madcat x=${case% *} y=80 heading=180
wait 6
tap a 0x40
wait 1
expect a.score ${case#* } 0
END
    done
}

test_bots_go_round_a_box_that_stops_a_pilot() {
    for box in "3 4 0" "6 10 0" "8 10 17" "30 12 5"; do
        read -r half height x <<<"$box"
        place "box at $x 150"
        cube "$half" "$height" >mod/model/box.obj
        "$PODBAY" sim - --mount mod <<END
pilot a bhk1 x=$x y=60 heading=0
axis a throttle 1
wait 15
expect a.y ~ $((147 - half)) 1
END
        # It never slows as it would against the box.
        {
            echo "pilot a bhk1 x=$x y=0 heading=0 bot=2"
            echo "pilot b madcat x=$x y=900 heading=180"
            echo "wait 3"
            for _ in {1..60}; do printf 'wait 0.3\nexpect a.speed > 12\n'; done
            echo "expect a.y > 200"
        } | "$PODBAY" sim - --mount mod
    done
}

test_a_bad_obj_names_its_line() {
    place 'box at 0 100'
    for case in "f 1 2 9|'9' is not one of the 8" "f 1 2|corner" "v 1 x 2|position"; do
        { cube 1 1 && echo "${case%|*}"; } >mod/model/box.obj
        refuses 1 "mod/model/box.obj:14: .*${case#*|}" sim - --mount mod <<<'pilot a bhk1'
    done
}

test_check_content_loads_models_that_nothing_places() {
    mkdir -p mod/model
    echo 'this is not a model' >mod/model/junk.obj
    echo nonsense >mod/model/junk2.txt
    refuses 1 "junk.obj: it has no faces" check-content --mount mod
    has "junk2.txt:1: unknown keyword" err
    has "defects in the content: 2$" err
}

"$@"
