# Reading containers with podres.
# shellcheck shell=bash source=tests/programs/podres.bash
source "$(dirname "$0")/podres.bash"

# shellcheck disable=SC2016 # The dollars are part of the name.
box='models/demo/box.lwo$static_instance=1$lodgroup=default'

test_all_four_layouts_list_extract_and_verify() {
    for game in wolfenstein2 eternal darkages greatcircle; do
        file=$root/tests/data/$game.resources
        same "$(podres list "$file")" \
            "$(lines 'file|demo/hello.txt|0|12' "model|$box|0|768" 'cm|demo/empty.bcm|0|0')"
        podres extract "$file" "$game"
        same "$(cat "$game/file/demo/hello.txt")" "hello, idcl"
        same "$(md5sum <"$game/model/$box")" "e6899eaaf06fd702f3ed3f988eb19362  -"
        same "$(wc -c <"$game/cm/demo/empty.bcm")" 0
        podres pack "$game" packed
        cmp packed "$root/tests/data/wolfenstein2.resources"
        podres verify "$file" >out
        has "^unchecked=$([ "$game" = wolfenstein2 ] && echo 0 || echo 2)$" out
    done
    fails 1 "Great Circle; only Wolfenstein II's" podres remove "$file" --name demo/hello.txt --out x
}

test_filters_json_and_info() {
    sample c
    same "$(podres list c --type cm)" "$(lines 'cm|demo/empty.bcm|0|0')"
    same "$(podres list c --name '*/h*.txt' | cut -f2)" demo/hello.txt
    same "$(podres list c --json | jq -r '.[1] | "\(.name) \(.size)"')" "$box 768"
    same "$(podres list c --json --type none | jq length)" 0
    podres info c >out
    has '^layout=Wolfenstein II$' out
    same "$(field c demo/hello.txt dependency | cut -f1,2)" "$(lines 'material:demo/mat|kind=2')"
    podres extract c part --type cm
    podres extract c part --name 'demo/h*'
    podres pack part two
    same "$(podres diff c two)" "$(lines "removed|model|$box|0")"
    same "$(field two demo/hello.txt dependencies)" 1
    fails 1 "no entry matches" podres extract c none --type sound
}

test_a_name_means_one_entry() {
    container c a/x=1 b/x=2 a/y@v3=3 a/y@v4=4 a/z=5 a/z@v1=6
    fails 1 "both a a and a b; choose with --type" podres cat c x
    fails 1 "variations 3 and 4" podres cat c y
    fails 1 "unknown entry 'zz'" podres cat c zz
    fails 1 "there is one of type a, variation 0" podres cat c z --type b
    same "$(podres cat c x --type b)$(podres cat c y --variation 4)$(podres cat c Z)" 245
    podres info c y --variation 3 >out
    has '^flags=0x2$' out
}

test_wrong_usage() {
    for command in list info cat extract verify diff resolve pack patch add replace remove \
        manifest\ {show,roundtrip,select,audit,author,remove}; do
        read -ra words <<<"$command"
        podres "${words[@]}" --help >out
        has "^Usage: podres $command" out
        fails 2 "usage: podres $command" podres "${words[@]}"
    done
    fails 2 "did you mean 'extract'" podres extrct
    fails 2 "--json is not an option of 'cat'" podres cat c x --json
    fails 2 "not both" podres remove c --name x --out y --in-place
    fails 2 "--dep is TYPE:NAME" podres add c --type t --name n --file f --dep x --out y
    fails 2 "65535" podres cat c x --variation 65536
    fails 1 "nowhere: cannot open" podres list nowhere
}

test_a_damaged_payload_is_never_given_out() {
    sample c
    printf X | dd of=c bs=1 seek=$((0x10001)) conv=notrunc status=none
    fails 1 "c: offset 0xC8: file 'demo/hello.txt': its data hash" podres verify c
    has '^failed=1$' out
    fails 1 "data hash" podres cat c demo/hello.txt
    same "$(cat out)" ""
    fails 1 "1 of 3 entries were not extracted" podres extract c x
    same "$(find x/file x/model -type f)" "x/model/$box"
    echo mine >x/file/demo/hello.txt
    fails 1 "1 of 3" podres extract c x
    same "$(cat x/file/demo/hello.txt)" mine
    sample c
    echo >>c
    fails 1 "offset 0x10340: 1 trailing bytes" podres verify c
}

test_any_name_extracts_inside_the_folder_and_packs_back() {
    long=$(printf 'x%.0s' {1..300})
    deep=$(printf 'd/%.0s' {1..3000})e
    names=(../../escape /rooted 'back\slash' 'c:\w' 'q?<>|"*' con nul.txt a a/b a/b/c a//b a/ . ..
        'dot.' 'space ' "$long" "$deep" $'tab\tline\n\e[31m' $'\xff\xfe' é %2e a@v1 a@file 'x#y z'
        podres.index)
    container c t/first=first
    for i in "${!names[@]}"; do
        echo "$i" >payload
        podres add c --type t --name "${names[i]}" --file payload --dep "t:${names[i]}" --in-place 2>/dev/null
        rm c.bak
    done
    podres add c --type t --name a --variation 1 --file payload --in-place
    podres add c --type podres.index --name a --file payload --in-place
    podres add c --type ../up --name a --file payload --in-place
    mkdir -p jail/in
    podres extract c jail/in/x
    same "$(find jail -type f ! -path 'jail/in/x/*' | wc -l)" 0
    same "$(find jail -type f ! -path jail/in/x/podres.index -printf x | wc -c)" $((${#names[@]} + 4))
    podres pack jail/in/x again
    cmp c again
    same "$(podres list c | wc -l)" $((${#names[@]} + 4))
    podres list c --json | jq -e length >/dev/null
    ! podres list c | grep -q $'\e' || fail "an escape character was printed"
}

test_entries_with_one_key_are_all_kept() {
    container c t/a=1 t/b=2
    forge c $((0x78 + 144 + 0x20)) 8 0
    podres extract c x
    same "$(cat x/t/a x/t/a@2)" 12
    podres pack x again
    same "$(podres list again | cut -f2 | xargs)" "a a"
    container one t/a=1
    same "$(podres diff one c)" "$(lines 'added|t|a|0')"
}

test_extract_follows_no_link() {
    sample c
    mkdir -p x/file/demo outside
    echo precious >outside/file
    ln -s ../../../outside/file x/file/demo/hello.txt
    ln -s ../outside x/cm
    fails 1 "x/cm: cannot make the folder: a file or a link is in the way" podres extract c x
    same "$(ls outside) $(cat outside/file x/file/demo/hello.txt | xargs)" "file precious hello, idcl"
}

# Entry 0 is Kraken, and entry 1 Kraken after a prefix. Both unpack to aaabb.
packed_container() {
    container plain t/x=aaabb
    container c t/k=$'\3a\2b' t/p=$'twelve bytes\3a\2b' t/s=stored
    hash=$(field plain x hash)
    forge c 0xC0 8 5 0xC8 8 "$hash" 0xE8 1 2 0x150 8 5 0x158 8 "$hash" 0x178 1 4
}

test_packed_entries_unpack_through_any_export() {
    packed_container
    for export in kraken ooz lower mangled oodle; do
        library=$helpers/libstand_in_$export.so
        same "$(podres cat c k --oodle "$library") $(PODRES_OODLE=$library podres cat c p)" "aaabb aaabb"
        podres verify c --oodle "$library" >out
        has '^unchecked=0$' out
        podres extract c "$export" --oodle "$library"
        same "$(cat "$export"/t/*)" aaabbaaabbstored
    done
    fails 1 "exports neither" podres cat c k --oodle "$helpers/libstand_in_nothing.so"
    fails 1 "cannot load the library" podres cat c k --oodle ./missing.so
    forge c 0xC0 8 6
    fails 1 "offset 0xC0: t 'k': the decoder gave 5" podres cat c k --oodle "$library"
    forge c 0xC0 8 0x70000000
    fails 1 "offset 0xC0: t 'k': 4 packed bytes cannot unpack" podres cat c k --oodle "$library"
}

test_packed_entries_need_no_decoder_to_be_listed_or_copied() {
    packed_container
    cp "$helpers/libstand_in_oodle.so" liboo2corelinux64.so
    fails 1 "Kraken.*--oodle LIBRARY or PODRES_OODLE" podres cat c k
    PODRES_OODLE=liboo2corelinux64.so fails 1 "cannot load" podres cat c k
    podres verify c >out
    has '^unchecked=2$' out
    fails 1 "2 of 3 entries were not extracted" podres extract c x
    same "$(ls x/t)" s
    podres replace c --name k --file x/t/s --out d
    same "$(field d k mode) $(field d p mode) $(podres cat d p --oodle liboo2corelinux64.so)" "0 4 aaabb"
}

test_it_builds_without_sdl() {
    mkdir packages
    cp "$(pkg-config --variable=pcfiledir libcjson)/libcjson.pc" packages
    PKG_CONFIG_LIBDIR=$PWD/packages cmake -S "$root" -B build -G Ninja >log 2>&1
    has "SDL2 was not found" log
    cmake --build build >log
    same "$(build/podres cat "$root/tests/data/eternal.resources" demo/hello.txt)" "hello, idcl"
    ! ldd "$PODRES" | grep -q SDL || fail "podres links SDL"
}

"$@"
