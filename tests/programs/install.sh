#!/usr/bin/env bash
# The .deb and `cmake --install`, away from the checkout.
# shellcheck source=tests/programs/window.bash
source "$(dirname "$0")/window.bash"

# plays_both PREFIX: as an ordinary user, who can write only to a home, and with the checkout hidden.
plays_both() {
    local as_user=()
    chmod a+rx "$scratch"
    chmod -R a+rX,a-w "$1"
    mkdir -p -m 777 home
    [ "$(id -u)" -ne 0 ] || as_user=(setpriv --reuid 65534 --regid 65534 --clear-groups)
    # shellcheck disable=SC2016
    launcher=("${as_user[@]}" unshare --user --map-root-user --mount sh -c
        'if [ -d "$1" ]; then mount -t tmpfs none "$1" || exit; fi; cd "$2/bin" && shift 2 && exec unshare --user ./podbay "$@"'
        - "$root" "$PWD/$1")
    for game in mech vtv; do
        XDG_CACHE_HOME=$PWD/home open_window a.speed --game $game --bots 1 --detail lowest --size 800x450
        xdotool keydown w
        becomes a.speed '>' 20
        xdotool keyup w
        quit
    done
    chmod -R u+w "$1"
}

# completes WORD...: what the last would become.
completes() {
    local COMP_WORDS=("$@") COMP_CWORD=$(($# - 1)) COMPREPLY
    _podbay "$1" "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}"
    echo "${COMPREPLY[*]}"
}

test_the_deb_plays_both_games() {
    (umask 022 && cpack --config "$root/build/gcc-O2/CPackConfig.cmake" -B package >cpack.log)
    dpkg-deb --field package/*.deb Depends >depends
    for package in libsdl2 libcjson1 libc6 libgl1; do has "$package" depends; done
    dpkg-deb --extract package/*.deb unpacked
    desktop-file-validate unpacked/usr/share/applications/podbay.desktop
    has 'Open Font' unpacked/usr/share/doc/podbay/licenses/fonts-b612.txt
    for program in podbay podres; do
        zcat unpacked/usr/share/man/man1/$program.1.gz | groff -man -ww -Tascii -P-cbou >$program.txt 2>warnings
        same "$(cat warnings)" ""
    done
    has '--net-lag MS' podbay.txt
    has 'podres manifest author' podres.txt
    PATH=$PWD/unpacked/usr/bin:$PATH
    # shellcheck source=packaging/completion.bash
    source unpacked/usr/share/bash-completion/completions/podbay
    same "$(completes podbay ho)" host
    same "$(completes podbay play --vehicle th)" thor
    same "$(completes podbay play --light d)" "day dusk"
    same "$(completes podbay rio '')" "emulate monitor test"
    same "$(completes podres manifest au)" "audit author"
    same "$(completes podres add --in)" --in-place
    plays_both unpacked/usr
}

long_a_fresh_clone_installs_in_a_path_with_spaces() {
    git clone --quiet "file://$root" 'my clone'
    (cd 'my clone' && cmake --preset release && cmake --build build/release &&
        cmake --install build/release --prefix "$scratch/my games") >build.log
    rm -rf 'my clone'
    plays_both 'my games'
}

"$@"
