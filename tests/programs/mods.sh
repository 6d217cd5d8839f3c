# The game on containers: manifests, mods and the modder's tutorials.
# shellcheck shell=bash source=tests/programs/podres.bash
source "$(dirname "$0")/podres.bash"

own=$(dirname "$PODBAY")/content

# tutorial HEADING: runs the shell blocks under a heading of the modding guide.
tutorial() {
    mkdir -p build
    ln -s "$(dirname "$PODBAY")" build/release
    awk -v heading="## $1" '/^## / { on = $0 == heading } /^```/ { code = /sh/; next } on && code' \
        "$root/docs/modding.md" >steps
    [ -s steps ] || fail "the guide has no steps under '$1'"
    PATH=$PWD/build/release:$PATH bash -eu steps
}

test_the_podbay_tutorial_puts_a_box_in_the_picture() {
    tutorial "A box on the range"
    "$PODBAY" sim look.sim --mount boxmod.resources --set resource_errorInGame=2
    # Dead ahead is the box's red paint, where the range alone has sky.
    read -r red green _ < <(pngtopnm box.png | pamcut 400 270 1 1 | pnmtoplainpnm | tail -1)
    [ "$red" -gt $((2 * green)) ] || fail "the box is not in the picture: $red $green"
    "$PODBAY" sim look.sim
    read -r red green _ < <(pngtopnm box.png | pamcut 400 270 1 1 | pnmtoplainpnm | tail -1)
    [ "$red" -le "$green" ] || fail "the empty range is red: $red $green"

    podres remove boxmod.resources --name generated/buildgame/range.mapresources --in-place
    echo 'pilot a bhk1' >one.sim
    "$PODBAY" sim one.sim --mount boxmod.resources 2>err
    same "$(cat err)" ""
    "$PODBAY" sim look.sim --mount boxmod.resources --set resource_errorInGame=1 2>err
    same "$(grep -c "warning: model 'box.obj' was loaded during play" err) $(wc -l <err)" "1 2"
    refuses 1 "map/range.txt:2: model 'box.obj' was loaded during play.*resource_errorInGame is 2" \
        sim - --mount boxmod.resources <<<$'set resource_errorInGame 2\npilot a bhk1'
}

test_the_wolfenstein_tutorial_makes_a_patch() {
    mkdir base
    empty_manifest m
    sample c
    podres add c --type file --name generated/buildgame/game/wolf/c01.mapresources --file m \
        --out base/gameresources.resources
    echo '{"patchinfo": {"patchlevel": 2}, "maps": [{"name": "game/wolf/c01"}]}' >base/packagemapspec.json
    cp -r base before
    echo model >box.model
    echo cm >box.cm
    tutorial "A model in Wolfenstein II" >out
    has '^missing=0$' out
    same "$(podres manifest select base --map game/wolf/c01 | xargs)" "load=2 skipped=0"
    same "$(podres list base/patch_3.resources | cut -f1 | sort | xargs)" "cm file model"
    podres patch base --undo
    diff -r base before
}

test_the_game_s_manifests_list_all_that_it_loads() {
    "$PODBAY" list maps >places
    while read -r map game _; do
        local name=$map vehicle=bhk1
        if [ "$game" = vtv ]; then name=vtv/$map vehicle=puck; fi
        podres manifest audit "$own" --map "$name" >out
        same "$(grep -E '^(missing|elsewhere)=' out | xargs)" "missing=0 elsewhere=0"
        for light in day dusk night; do
            printf 'game %s\nmap %s\nlight %s\npilot a %s\nscreenshot a main %s.png\n' "$game" "$map" "$light" $vehicle "$light" |
                "$root/build/gcc-O2/podbay" sim - --set resource_errorInGame=2
        done
        same "$(md5sum ./{day,dusk,night}.png | cut -c1-32 | sort -u | wc -l)" 3
        podres manifest show "$own" --map "$name" >out
        has "^line${tab}look$tab.*_night.txt${tab}night$" out
    done <places
}

test_only_the_active_layer_is_preloaded() {
    mkdir -p mod/file/generated/buildgame
    manifest=mod/file/generated/buildgame/range.mapresources
    podres manifest remove --source "$own" --map range --type map --name range.txt --out m
    podres manifest author --source m --type map --name range.txt --type t --name nowhere --layer dusk \
        --out "$manifest"
    strict=(sim - --mount mod --set resource_errorInGame=2)
    "$PODBAY" "${strict[@]}" <<<$'light dusk\npilot a bhk1'
    refuses 1 "map 'range.txt' was loaded during play" "${strict[@]}" <<<'pilot a bhk1'
    truncate -s -1 "$manifest"
    refuses 1 "range.mapresources: offset 0x.*cut off" "${strict[@]}" <<<'pilot a bhk1'
}

title() {
    "$PODBAY" list maps "$@" | sed -n 's/^range *mech *\([^:]*\):.*/\1/p'
}

test_mods_rank_above_the_game_and_mounts_above_mods() {
    mkdir -p home/mods/b/map loose/map
    container home/mods/a.resources "map/range.txt=include range"$'\ntitle A'
    same "$(title)" A
    printf 'include range\ntitle B\n' >home/mods/b/map/range.txt
    printf 'include range\ntitle C\n' >loose/map/range.txt
    same "$(title) $(title --mount loose) $(title --mount loose --mount home/mods/a.resources)" "B C A"
    truncate -s 200 home/mods/a.resources
    same "$(title 2>err)" B
    has "mods/a.resources: offset 0x.*left out" err
    refuses 1 "mods/a.resources: offset 0x" list maps --mount home/mods/a.resources
    same "$(title --no-mods)" Range
}

test_pack_content_gives_a_mod_s_map_its_manifest() {
    mkdir -p mod/map
    printf 'include range\nprop tank at 50 50\n' >mod/map/yard.txt
    strict=(sim - --set resource_errorInGame=2)
    refuses 1 "map 'yard' has no manifest" "${strict[@]}" --mount mod <<<$'map yard\npilot a bhk1'
    "$PODBAY" pack-content mod packed
    refuses 1 "already holds containers" pack-content mod packed
    "$PODBAY" pack-content mod packed --replace
    "$PODBAY" "${strict[@]}" --mount packed <<<$'map yard\npilot a bhk1\nscreenshot a main a.png'
}

test_the_settings_file_is_for_play_and_not_for_scripts() {
    mkdir -p mod/map home
    echo 'include range' >mod/map/yard.txt
    play=(play --mount mod --map yard)
    for form in 'resource_errorInGame 2' 'RESOURCE_ERRORINGAME=2' 'resource_errorInGame = 2'; do
        printf 'version 1\nfrom_a_later_version 5\n%s\n' "$form" >home/settings.txt
        refuses 1 "resource_errorInGame is 2" "${play[@]}"
    done
    refuses 1 "warning: map 'yard' has no manifest" "${play[@]}" --set resource_errorInGame=1
    "$PODBAY" sim - --mount mod <<<$'map yard\npilot a bhk1'
    refuses 2 "unknown setting 'gravity'" "${play[@]}" --set gravity=1
    echo 'resource_errorInGame 3' >home/settings.txt
    refuses 1 "settings.txt:1: .*3" "${play[@]}"
    same "$(cat home/settings.txt)" 'resource_errorInGame 3'
}

"$@"
