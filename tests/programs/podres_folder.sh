# Folders of containers: mount order, patches and manifests.
# shellcheck shell=bash source=tests/programs/podres.bash
source "$(dirname "$0")/podres.bash"

# spec LEVEL
spec() {
    printf '{ "patchinfo" : {"patchlevel" :  %s },\r\n "extra": 1.50, "maps": [%s, %s] }' "$1" \
        '{"name": "game/m", "chunkid": 4, "basechunkid": 2, "refchunks": [9, 7]}' \
        '{"name": "other", "chunkid": 5, "basechunkid": 3}' >base/packagemapspec.json
}

winners() {
    podres resolve base "$@" | cut -f5 | sed 's/\.resources//' | xargs
}

test_mount_order() {
    mkdir base
    container one t/x=1
    for name in gameresources chunk_{4,5,7,9} chunkbase_{2,3} patch_{1,2,10,11} patch_{2,10}_chunkbase_2 \
        patch_2_chunkbase_3; do
        cp one "base/$name.resources"
    done
    patches="patch_10_chunkbase_2 patch_10 patch_2_chunkbase_2"
    all="patch_11 $patches patch_2_chunkbase_3 patch_2 patch_1 chunk_4 chunk_5 chunk_7 chunk_9"
    same "$(winners x --map game/m)" "$all chunkbase_2 chunkbase_3 gameresources"
    spec 10
    same "$(winners x)" "$all chunkbase_2 chunkbase_3 gameresources"
    same "$(winners '*' --map game/m)" \
        "$patches patch_2 patch_1 chunk_4 chunkbase_2 chunk_9 chunk_7 gameresources"
    same "$(podres resolve base x --map other | cut -f6 | uniq -c | xargs)" "1 wins 6 hidden"
    fails 1 "unknown map 'game/n'; did you mean 'game/m'" podres resolve base x --map game/n
    fails 1 "no entry matches 'y'" podres resolve base y
    spec '"two"'
    fails 1 "packagemapspec.json: patchinfo.patchlevel must be a whole number" podres resolve base x
    printf '{\n"maps": [,]}' >base/packagemapspec.json
    fails 1 "packagemapspec.json:2: this is not valid JSON" podres resolve base x
    while IFS='|' read -r text cause; do
        printf '%b' "$text" >base/packagemapspec.json
        fails 1 "packagemapspec.json:1: .*$cause" podres resolve base x
    done <<'END'
|is empty
{"maps": [1, ]}|a comma follows
{"maps": [], }|a comma follows
{"maps": [] // mine|no comments
{"maps": [|ends too soon
{"maps": NaN}|at 'NaN}'
\xFF\xFE{\0}\0|UTF-16
END
    spec null
    podres resolve base x 2>err >out
    has 'patchlevel is null' err
}

test_patch_and_undo() {
    mkdir -p base changes/file/demo changes/model
    sample sample
    echo m >changes/model/new
    podres add sample --type model --name old --file changes/model/new --revision 9 \
        --out base/gameresources.resources
    podres remove base/gameresources.resources --name 'models/demo/box.lwo'$'$static_instance=1$lodgroup=default' \
        --in-place
    container base/patch_1.resources t/x=official
    spec 1
    cp -r base before
    for level in 2 3; do
        echo "level $level" >changes/file/demo/hello.txt
        podres patch base changes
    done
    same "$(winners demo/hello.txt --map game/m)" "patch_3 patch_2 gameresources"
    top=base/patch_3.resources
    same "$(podres cat $top demo/hello.txt) $(field $top demo/hello.txt dependencies)" "level 3 1"
    same "$(field $top new revision)" 9
    same "$(cat base/packagemapspec.json)" "$(sed 's/:  1 /:  3 /' before/packagemapspec.json)"
    podres patch base --undo
    podres patch base --undo
    fails 1 "podres did not make patch level 1" podres patch base --undo
    diff -r base before
    spec 0
    fails 1 "patch_1.resources: it is above the patch level, 0" podres patch base changes
    rm base/packagemapspec.json
    podres patch base changes
    same "$(winners demo/hello.txt)" "patch_2 gameresources"
}

test_a_patch_that_is_not_ours_or_not_mounted_is_never_lost() {
    mkdir -p base changes/t
    container base/gameresources.resources t/x=game
    spec 0
    for text in first second; do
        echo "$text" >changes/t/x
        spec 0
        podres patch base changes
    done
    same "$(podres cat base/patch_1.resources.bak x) $(podres cat base/patch_1.resources x)" "first second"
    container base/patch_1.resources t/x=official
    fails 1 "podres did not make patch level 1" podres patch base --undo
    same "$(podres cat base/patch_1.resources x)" official
}

test_a_typed_index_adds_to_what_a_patch_inherits() {
    mkdir -p base changes/File/demo changes/cm
    sample c
    echo new | tee changes/cm/new >changes/File/demo/hello.txt
    podres add c --type material --name m --file changes/cm/new --out base/gameresources.resources
    printf '%s\n' 'entry "File/demo/hello.txt" revision 5' 'entry "cm/new"' 'needs "Material:M"' \
        'entry "cm/typo"' >changes/podres.index
    podres patch base changes 2>err
    has "there is no file 'cm/typo'" err
    top=base/patch_1.resources
    same "$(field $top demo/hello.txt type) $(field $top demo/hello.txt revision)" "file 5"
    same "$(field $top demo/hello.txt dependencies)" 1
    same "$(field $top new dependency | cut -f1,4)" \
        "$(lines "material:m|stamp=$(field base/gameresources.resources m second_hash)")"
}

test_author_and_remove_on_a_file() {
    empty_manifest m
    podres manifest author --source m --type model --name a --type cm --name b --out m2
    podres manifest author --source m2 --type model --name c --layer night --out m3
    same "$(podres manifest show m3 | grep "^line$tab")" \
        "$(lines 'line|model|a|always' 'line|cm|b|always' 'line|model|c|night')"
    same "$(podres manifest select m3 | xargs)" "load=2 skipped=1"
    same "$(podres manifest select m3 --layer night | xargs)" "load=3 skipped=0"
    podres manifest roundtrip m3 >out
    has identical out
    fails 1 "duplicate.*model 'a'" podres manifest author --source m3 --type model --name A --out bad
    fails 1 "duplicate" podres manifest author --source m --type t --name a --type t --name a --out bad
    fails 1 "unknown layer 'nigt'; did you mean 'night'" podres manifest select m3 --layer nigt
    fails 1 "no line for cm 'a'" podres manifest remove --source m3 --type cm --name a --out bad
    fails 1 "has other layers" podres manifest remove --source m3 --type cm --name b --layer day --out bad
    [ ! -e bad ] || fail "a refused edit wrote something"
    podres manifest remove --source m3 --type model --name a --type cm --name b --type model --name c --in-place
    cmp m m3
    head -c 20 m3.bak >short
    fails 1 "short: offset 0xF: bad string length 5.*cut off" podres manifest show short
}

test_the_highest_of_three_patch_levels_is_used() {
    mkdir base
    entry=generated/buildgame/game/m.mapresources
    empty_manifest m
    container base/chunk_5.resources t/in_2=
    for level in 0 1 2 3 4; do
        file=base/patch_$level.resources
        [ "$level" -gt 0 ] || file=base/chunk_4.resources
        container part "t/unlisted_$level=" t/in_0=
        podres manifest author --source m --type t --name "in_$level" --in-place
        podres add part --type file --name "$entry" --file m --out "$file"
    done
    spec 3
    same "$(podres manifest select base --map game/m | xargs)" "load=4 skipped=0"
    same "$(podres manifest audit base --map game/m)" "$(lines source=base/patch_3.resources \
        'missing|t|in_1' 'elsewhere|t|in_2|chunk_5.resources' 'missing|t|in_3' \
        'unlisted|t|unlisted_3|patch_3.resources' 'unlisted|t|unlisted_2|patch_2.resources' \
        'unlisted|t|unlisted_1|patch_1.resources' 'unlisted|t|unlisted_0|chunk_4.resources' \
        lines=4 missing=2 elsewhere=1 unlisted=4)"
    podres manifest author --source base --map game/m --type cm --name new --out new --container top
    same "$(podres manifest select new | xargs)" "load=5 skipped=0"
    same "$(podres diff base/patch_3.resources top)" "$(lines "changed|file|$entry|0|payload")"
    podres cat top "$entry" | cmp - new
    podres manifest remove --source top --type cm --name new --out old --container back
    cmp back base/patch_3.resources
    fails 1 "would replace this container" podres manifest author --source top --type t --name n --out top
    fails 1 "replaced by a copy of base/patch_3" podres manifest author --source base --map game/m \
        --type t --name n --container base/chunk_4.resources
    fails 1 "no mounted container has|no manifest" podres manifest show base --map nowhere
}

"$@"
