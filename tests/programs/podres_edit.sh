# Writing containers with podres.
# shellcheck shell=bash source=tests/programs/podres.bash
source "$(dirname "$0")/podres.bash"

test_add_replace_remove_and_diff() {
    sample c
    echo one >one
    podres add c --type model --name Models/New --file one --revision 7 --out d 2>err
    has "warning: this model has no dependency records" err
    podres add d --type model --name seven --file one --revision 7 --in-place
    podres add d --type model --name 'b#1' --file <(echo two) --dep model:models/new --out e 2>err
    ! grep -q warning err || fail "it warned of a model that has dependencies"
    same "$(field e 'b#1' revision) $(podres cat e 'b#1')" "7 two"
    same "$(field e 'b#1' dependency | cut -f4)" "stamp=$(field e models/new second_hash)"
    fails 1 "already has model 'models/new'" podres add e --type model --name models/new --file one --out f
    podres replace e --name demo/hello.txt --file one --out f
    podres remove f --name demo/empty.bcm --out g
    podres verify g >/dev/null
    same "$(podres diff d g)" "$(lines 'changed|file|demo/hello.txt|0|payload' \
        'removed|cm|demo/empty.bcm|0' 'added|model|b#1|0')"
    podres cat c demo/hello.txt >hello
    podres replace c --type file --name demo/hello.txt --file hello --out unchanged
    cmp c unchanged
}

test_payloads_out_of_table_order() {
    container c t/a=aaa t/b=bbb t/c=ccc
    forge c 0xB0 8 0x10040 0xC8 8 "$(field c b hash)" 0x140 8 0x10000 0x158 8 "$(field c a hash)"
    printf new >new
    podres replace c --name a --file new --out d
    same "$(podres cat d a) $(podres cat d b) $(podres cat d c)" "new aaa ccc"
}

test_editing_in_place_keeps_every_backup() {
    sample c
    chmod 600 c
    podres remove c --name demo/hello.txt --in-place
    podres remove c --name demo/empty.bcm --out ./c
    cmp c.bak "$root/tests/data/wolfenstein2.resources"
    same "$(podres list c.bak2 | wc -l) $(podres list c | wc -l) $(stat -c %a c)" "2 1 600"
}

test_pack_gives_the_same_bytes_for_the_same_files() {
    mkdir -p a/t/sub b/t/sub
    for name in x sub/y z; do echo "$name" >"a/t/$name"; done
    for name in z sub/y x; do echo "$name" >"b/t/$name"; done
    touch -d 2001-01-01 b/t/x b/t/.hidden b/README
    podres pack a one
    podres pack b two 2>err
    has "b/README: left out" err
    cmp one two
    echo >a/t/X
    fails 1 "a/t/X and a/t/x are both t 'x'" podres pack a one
    printf 'entry "t/x" revision 3\r\n  NEEDS "m:a"\nentry "t/z" revison 3\n' >b/podres.index
    fails 1 "b/podres.index:3: unknown field 'revison'; did you mean 'revision'" podres pack b two
    sed -i 3d b/podres.index
    podres pack b two
    same "$(field two x dependencies) $(field two z revision)" "1 3"
}

# Each way of editing, as words for podres. Each would write more than 64 KiB.
edits() {
    mkdir -p base changes/t
    head -c 3000000 /dev/urandom >changes/t/big
    empty_manifest manifest
    podres pack changes base/gameresources.resources
    podres add base/gameresources.resources --type file --file manifest --in-place \
        --name generated/buildgame/m.mapresources
    rm base/*.bak
    echo '{"patchinfo": {"patchlevel": 0}}' >base/packagemapspec.json
    cp -r base before
    c=base/gameresources.resources
    EDITS=("add $c --type t --name new --file changes/t/big --in-place"
        "replace $c --name big --file manifest --out $c"
        "remove $c --name big --in-place"
        "pack changes $c"
        "patch base changes"
        "manifest author --source base --map m --type t --name big --in-place")
}

test_a_full_disk_leaves_everything_as_it_was() {
    edits
    for edit in "${EDITS[@]}"; do
        read -ra words <<<"$edit"
        (ulimit -f 32 && fails 1 "cannot write: File too large" podres "${words[@]}")
        diff -r base before
    done
}

# strace kills it at each call that changes a file, in turn.
test_a_kill_at_any_moment_leaves_the_old_file_or_the_new() {
    edits
    export ASAN_OPTIONS=detect_leaks=0
    for edit in "${EDITS[@]}"; do
        read -ra words <<<"$edit"
        podres "${words[@]}" 2>/dev/null
        mv base after
        kills=0
        for call in pwrite64 fsync link linkat rename; do
            for turn in 1 2 3; do
                cp -r before base
                strace -o /dev/null -e "inject=$call:signal=KILL:when=$turn" "$PODRES" "${words[@]}" \
                    2>/dev/null || kills=$((kills + 1))
                cmp -s "$c" "before/${c#*/}" || cmp "$c" "after/${c#*/}"
                if ! cmp -s base/packagemapspec.json before/packagemapspec.json; then
                    diff -r base after
                elif [ "${words[0]}" = patch ]; then
                    podres "${words[@]}" 2>/dev/null
                    diff -r -x '.*.tmp' base after
                fi
                rm -r base
            done
        done 2>/dev/null
        [ "$kills" -ge 4 ] || fail "'$edit' was killed only $kills times"
        rm -r after
        cp -r before base
    done
}

test_a_sparse_container_over_4_gib() {
    PODRES=$root/build/gcc-O2/podres # The sanitizers take minutes over so many bytes.
    mkdir -p in/t
    truncate -s 4200M in/t/huge
    echo last >in/t/small
    podres pack in c
    echo new >new
    podres add c --type t --name new --file new --out d
    podres replace d --name small --file /dev/null --out e
    same "$(podres list e | cut -f4 | xargs) $(field e new offset)" "4404019200 0 4 0x106810000"
    same "$(podres cat d small) $(podres cat e new)" "last new"
    [ "$(du -k e | cut -f1)" -lt 20000 ] || fail "the holes were filled"
    /usr/bin/time -o peak -f %M "$PODRES" verify e >out
    has '^failed=0$' out
    [ "$(cat peak)" -lt 50000 ] || fail "verifying took $(cat peak) KiB"
}

test_small_holes_stay_holes() {
    mkdir -p in/t
    for megabytes in {0..28..4}; do
        printf x | dd of=in/t/sparse bs=1M seek="$megabytes" status=none
    done
    podres pack in c
    podres add c --type t --name new --file /dev/null --out d
    [ "$(du -k d | cut -f1)" -lt 3000 ] || fail "the holes were filled"
    podres cat d sparse | cmp - in/t/sparse
}

test_progress_shows_only_on_a_terminal() {
    mkdir -p in/t
    truncate -s 1500M in/t/huge
    script -qec "$PODRES pack in c" log >/dev/null
    has '% of 1500 MiB' log
    podres verify c >out 2>err
    same "$(cat err)" ""
}

"$@"
