# What the games' own containers hold, and what other tools leave in them.
# shellcheck shell=bash source=tests/programs/podres.bash
source "$(dirname "$0")/podres.bash"

text='entity box { }'
entities=maps/game/x.entities

# u64 NUMBER...
u64() {
    for number in "$@"; do
        for shift in 0 8 16 24 32 40 48 56; do printf '%b' "\\x$(printf %02x $((number >> shift & 255)))"; done
    done
}

# packed FILE MODE STORED PLAIN: a container whose one entry, a.txt, holds the file STORED.
packed() {
    mkdir -p "$1.in/t"
    cp "$4" "$1.in/t/a.txt"
    podres pack "$1.in" "$1" 2>/dev/null
    hash=$(field "$1" a.txt hash)
    cp "$3" "$1.in/t/a.txt"
    podres pack "$1.in" "$1" 2>/dev/null
    forge "$1" 0xC0 8 "$(wc -c <"$4")" 0xC8 8 "$hash" 0xE8 1 "$2"
}

# as_compfile FILE PAYLOAD: a container with that very payload, be it a wrapper or not.
as_compfile() {
    mkdir -p "$1.in"/{t,compfile/maps/game}
    cp "$2" "$1.in/t/x"
    podres pack "$1.in" "$1" 2>/dev/null
    printf 'entry "compfile/%s" hash %s\n' $entities "$(field "$1" x hash)" >"$1.in/podres.index"
    mv "$1.in/t/x" "$1.in/compfile/$entities"
    podres pack "$1.in" "$1" 2>/dev/null
}

test_plain_and_repeated_blocks_need_no_decoder() {
    seq 100000 | head -c 262144 >first || true
    { cat first && head -c 262144 /dev/zero | tr '\0' z && echo "$text"; } >plain
    { printf '\xCC\x06' && cat first && printf '\x8C\x06\x07\xFF\xFFz\xCC\x06%s\n' "$text"; } >frame
    { cat frame && head -c 9 /dev/zero; } >padded
    { printf 'twelve bytes' && cat padded; } >prefixed
    for case in 2:frame 2:padded 5:frame 4:prefixed 6:prefixed; do
        packed c "${case%:*}" "${case#*:}" plain
        podres cat c a.txt | cmp - plain
        podres verify c >out
        has '^unchecked=0$' out
    done
    head -c -3 frame >short
    packed c 2 short plain
    fails 1 "t 'a.txt': its [0-9]+ packed bytes end inside a block" podres verify c
    packed c 3 frame plain
    fails 1 "compression mode 3 is unknown" podres cat c a.txt
}

test_a_decoder_never_sees_padding() {
    printf aaabb >plain
    printf '\x8C\x06\0\0\3\3a\2b\0\0\0\0' >frame
    printf '\x8C\x86\0\0\3sum\3a\2bpadding' >checksummed
    for stored in frame checksummed; do
        packed c 2 $stored plain
        same "$(podres cat c a.txt --oodle "$helpers/libstand_in_kraken.so")" aaabb
    done
    fails 1 "does not load on Linux: build the free ooz decoder" podres cat c a.txt
    echo MZ >oo2core_5_win64.dll
    fails 1 "cannot load.*build the free ooz decoder" podres cat c a.txt --oodle oo2core_5_win64.dll
}

test_youngblood_is_read_and_not_written() {
    mkdir base
    container base/gameresources.resources "t/a.txt=$text"
    forge base/gameresources.resources 4 4 13
    ln -s base/gameresources.resources c
    same "$(podres cat c a.txt) $(podres info c | head -n 1)" "$text layout=Wolfenstein: Youngblood"
    podres verify c >out
    has '^header_hashes=ok$' out
    podres extract c x
    fails 1 "Youngblood; only Wolfenstein II's" podres remove c --name a.txt --out y
    fails 1 "Youngblood; only Wolfenstein II's" podres patch base x
}

test_entities_are_extracted_edited_and_patched() {
    { u64 15 17 && printf '\xCC\x06%s\n' "$text"; } >wrapper
    mkdir base
    as_compfile base/gameresources.resources wrapper
    rm -r base/*.in
    same "$(podres cat base/gameresources.resources $entities)" "$text"
    podres cat base/gameresources.resources $entities --raw | cmp - wrapper
    podres extract base/gameresources.resources changes
    podres pack changes again
    cmp again base/gameresources.resources

    seq 100000 >>changes/compfile/$entities
    size=$(wc -c <changes/compfile/$entities)
    podres patch base changes
    podres verify base/patch_1.resources
    podres cat base/patch_1.resources $entities | cmp - changes/compfile/$entities
    podres cat base/patch_1.resources $entities --raw >raw
    cmp -n 18 raw <(u64 "$size" $((size + 6)) && printf '\xCC\x06')
    same "$(wc -c <raw) $(field base/patch_1.resources $entities mode)" "$((16 + size + 6)) 0"
}

test_every_way_of_writing_wraps_once() {
    { u64 15 17 && printf '\xCC\x06%s\n' "$text"; } >compfile
    { u64 -15 15 && echo "$text"; } >extkisclule
    echo "$text" >plain
    for type in compfile extkisclule; do
        for file in plain $type; do
            container c "$type/packed=" t/x=1
            podres add c --type $type --name added --file "$file" --in-place
            podres replace c --name packed --file "$file" --in-place
            mkdir -p loose/$type && cp "$file" loose/$type/loose
            podres pack loose d && rm -r loose
            for entry in c:added c:packed d:loose; do
                podres cat "${entry%:*}" "${entry#*:}" --raw | cmp - $type
                podres cat "${entry%:*}" "${entry#*:}" | cmp - plain
            done
            podres extract c raw --raw && podres pack raw again && rm -r raw
            same "$(podres diff c again)" ""
        done
    done
    container c compfile/empty=
    same "$(podres cat c empty | wc -c) $(field c empty size)" "0 16"
}

test_verify_looks_inside_a_wrapper() {
    echo "$text, and no wrapper" >plain
    as_compfile c plain
    fails 1 "x.entities': it has no wrapper" podres verify c
    podres cat c $entities 2>err | cmp - plain
    has "warning: .*no wrapper" err
    podres extract c x && podres pack x mended && podres verify mended
    podres cat mended $entities | cmp - plain

    { u64 15 99 && printf '\xCC\x06%s\n' "$text"; } >long
    { u64 $((1 << 40)) 17 && printf '\xCC\x06%s\n' "$text"; } >huge
    { u64 -99 15 && echo "$text"; } >short
    for payload in long huge short; do
        as_compfile $payload.c $payload
        fails 1 "its wrapper is damaged" podres verify $payload.c
        fails 1 "--raw gives it" podres cat $payload.c $entities
        podres cat $payload.c $entities --raw | cmp - $payload
    done

    { u64 5 9 && printf '\x8C\x06\0\0\3\3a\2b'; } >kraken
    as_compfile k kraken
    podres verify k >out
    has '^unchecked=1$' out
    fails 1 "--oodle LIBRARY" podres cat k $entities
    same "$(podres cat k $entities --oodle "$helpers/libstand_in_oodle.so")" aaabb
}

test_a_folder_of_the_first_version_packs_to_the_same_payloads() {
    folder=$root/tests/data/stored/extracted-1
    podres pack "$folder" c
    for name in compfile/$entities compfile/bare.entities extkisclule/a file/a.txt; do
        podres cat c "${name#*/}" --type "${name%%/*}" --raw | cmp - "$folder/$name"
    done
    cp -r "$folder" edited
    echo new >edited/compfile/$entities
    podres pack edited d
    same "$(podres cat d $entities) $(field d $entities size)" "new 22"
    podres pack "$root/tests/data/stored/extracted-2" e
    same "$(podres diff c e | cut -f3)" bare.entities
}

test_remove_mends_loose_pools() {
    container c t/a=1 t/b=2 t/c=3
    forge c $((0x78 + 0x80)) 2 3
    podres verify c 2>err
    has "unused or shared" err
    podres remove c --name b --out d
    podres verify d 2>err
    same "$(cat err)$(podres cat d a)$(podres cat d c)" 13
}

# Every container has t/x, so that resolve shows the order.
dlc_game() {
    dlc=game/dlc/dlc_2/base
    mkdir -p game/base $dlc
    echo '{"patchinfo":{"patchlevel":1},"maps":[]}' >game/base/packagemapspec.json
    echo '{"patchinfo":{"patchlevel":2},"maps":[{"name":"m","chunkid":22,"basechunkid":6,"refchunks":[9,8]}]}' \
        >$dlc/packagemapspec.json
    for file in game/base/{gameresources,chunkbase_6,chunk_{7,8,9},patch_1,patch_1_chunkbase_6} \
        $dlc/{chunk_22,chunk_8,chunkbase_6,gameresources}; do
        container "$file.resources" "t/x=$file"
    done
}

test_a_dlc_map_sees_the_game_s_base() {
    dlc_game
    for name in patch_2 patch_{2,3}_chunkbase_6; do container "game/base/$name.resources" t/x=1; done
    order="patch_2_chunkbase_6 patch_1_chunkbase_6 patch_1 chunk_22 base/chunkbase_6 chunk_9 chunk_8 base/gameresources"
    same "$(podres resolve $dlc x --map m | cut -f5 | sed s/.resources$// | xargs)" "$order"
    same "$(cd $dlc && podres resolve . x --map m | wc -l)" 8
    same "$(podres resolve $dlc x | wc -l)" 4

    empty_manifest empty
    podres manifest author --source empty --type model --name crate.lwo --out manifest
    podres add $dlc/chunk_22.resources --type file --name generated/buildgame/m.mapresources --file manifest --in-place
    podres add game/base/gameresources.resources --type model --name crate.lwo --file empty --in-place
    podres manifest audit $dlc --map m >out
    has '^missing=0$' out
    has '^elsewhere=0$' out
}

test_a_patch_for_a_dlc_goes_where_the_game_looks() {
    dlc_game
    mkdir -p changes/t && echo new >changes/t/x
    podres patch $dlc changes
    same "$(podres resolve $dlc x --map m | head -n 1 | cut -f5)" patch_2.resources
    same "$(jq .patchinfo.patchlevel {game/base,$dlc}/packagemapspec.json | xargs)" "2 2"
    podres patch $dlc --undo
    same "$(find game -name 'patch_2*')$(jq .patchinfo.patchlevel game/base/packagemapspec.json)" 1
}

"$@"
