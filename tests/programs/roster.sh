#!/usr/bin/env bash
# `podbay roster`: its JSON against the game itself, and its page in a browser.
# shellcheck source=tests/programs/harness.bash
source "$(dirname "$0")/harness.bash"

# "ID PRESET CELL CELL CELL CELL" for each row of the JSON.
json_rows() {
    "$PODBAY" roster --json "$@" | jq -r '.vehicles[] | .id as $id | .presets | to_entries[] |
        [$id, .key + 1, (.value | .trigger, .thumb_high, .thumb_low, .pinky |
        if . == [] then "none" else sort | join(",") end)] | join(" ")'
}

# browse WIDTH SCRIPT: prints what the script gives, run in page.html at that width.
browse() {
    cat >frame.html <<END
<iframe src="page.html" style="width:${1}px;height:800px;border:0"></iframe><pre></pre><script>
onload = () => {
    const page = frames[0].document;
    const all = (selector, within = page) => [...within.querySelectorAll(selector)];
    const shown = () => all("article").filter((card) => card.offsetWidth > 0);
    const type = (text) => {
        all("#search")[0].value = text;
        all("#search")[0].dispatchEvent(new Event("input"));
        return shown().map((card) => card.dataset.id).join();
    };
    document.querySelector("pre").textContent = "\n@" + btoa(unescape(encodeURIComponent($2))) + "@\n";
};
</script>
END
    HOME=$scratch chromium --headless --no-sandbox --disable-gpu --disable-dev-shm-usage \
        --disable-background-networking --host-resolver-rules='MAP * ~NOTFOUND' \
        --allow-file-access-from-files --user-data-dir="$scratch/browser" --window-size=1600,900 \
        --dump-dom "file://$PWD/frame.html" 2>browser.log | sed -n 's/^@\(.*\)@$/\1/p' | base64 -d
}

test_the_json_and_the_page_agree_with_the_buttons() {
    {
        echo "game vtv"
        for id in $("$PODBAY" list vehicles --game vtv | awk '{ print $1 }'); do
            echo "pilot $id $id"
            for preset in {0..5}; do
                printf 'tap %s %s\nprint %s.preset' "$id" $((0x18 + preset)) "$id"
                printf " $id.bound.%s" 0x40 0x47 0x46 0x45
                echo
            done
        done
    } | "$PODBAY" sim - | sed 's/\.preset=/ /; s/.*=//' | paste -d' ' - - - - - >flown
    same "$(wc -l <flown)" $((38 * 6))
    same "$(json_rows)" "$(cat flown)"
    "$PODBAY" roster --html page.html
    same "$(browse 1280 'all("article").flatMap((card) => all("tbody tr", card).map((row) =>
        [card.dataset.id, ...[...row.cells].map((c) => c.textContent.trim() || "none")].join(" "))).join("\n")')" "$(cat flown)"
    same "$(browse 1280 'all("article").map((card) => all("[data-fact]", card).map((d) => parseInt(d.textContent)).join(" ")).join("\n")')" \
        "$("$PODBAY" roster --json | jq -r '.vehicles[] | [.[] | numbers] | join(" ")')"
    if grep -qiE 'intercom|https?:|src="[^d]' <(sed 's/base64,[^"]*//' page.html); then
        fail "the page mentions the intercom, or is not self-contained"
    fi
}

test_it_fits_searches_and_compares_on_a_phone_and_a_desktop() {
    "$PODBAY" roster --html page.html
    local script='[
        page.documentElement.scrollWidth <= frames[0].innerWidth,
        all("article").every((card) => card.scrollWidth <= card.clientWidth),
        all("img").filter((img) => img.naturalWidth == 400).length,
        new Set(all("img").map((img) => img.src)).size,
        new Set(shown().map((card) => card.offsetLeft)).size,
        type("TARANTULA"), type("disc demo2"), type("zzz") == "",
        (type(""), all("[data-id=lepton] input, [data-id=puck] input").forEach((box) => box.click()),
         all("#compare")[0].click(), shown().map((card) => card.dataset.id).join()),
        shown()[0].offsetTop == shown()[1].offsetTop,
        shown()[1].getBoundingClientRect().right <= frames[0].innerWidth,
        shown().every((card) => card.scrollWidth <= card.clientWidth),
        (all("#clear")[0].click(), shown().length)].join(" ")'
    same "$(browse 375 "$script")" "true true 38 38 1 blktrn,tarantula dark true lepton,puck true true true 38"
    same "$(browse 1440 "$script")" "true true 38 38 4 blktrn,tarantula dark true lepton,puck true true true 38"
}

test_shuffled_entries_change_nothing_and_a_wrong_count_is_refused() {
    cp -r "$root/content" folder
    (cd folder && find . -type f -printf 'entry "%P"\n' | sort | shuf --random-source="$root/README.md") >index
    mv index folder/podres.index
    mkdir -p game/content
    cp "$PODBAY" game/podbay
    "$PODRES" pack folder game/content/gameresources.resources 2>/dev/null
    "$PODRES" list game/content/gameresources.resources | grep -o '[a-z]*/rio.txt' >order
    if [ "$(wc -l <order)" -ne 46 ] || sort -C order; then fail "the entries are not shuffled"; fi
    "$PODBAY" roster --html page.html --json >expected
    same "$(game/podbay roster --html shuffled.html --json)" "$(cat expected)"
    cmp page.html shuffled.html

    truncate -s 3000 game/content/gameresources.resources
    fails 1 "gameresources.resources: .*offset" game/podbay roster --json
    mkdir -p mod/mapping/puck
    sed '/^preset 1/s/horn/-/' "$root/content/mapping/puck/stick.txt" >mod/mapping/puck/stick.txt
    refuses 1 "counts 21 filled cells, and the presets have 20" roster --json --mount mod
}

test_a_mods_vehicle_appears_and_its_name_stays_text() {
    mkdir -p mod/vehicle mod/panel mod/mapping/hotrod
    printf 'include puck\ntitle "<b>&""" "</p><script>document.title=1</script>"\nhandling top 555\nmapping rio hotrod/rio\n' >mod/vehicle/hotrod.txt
    printf 'include puck/rio\npreset 4 laser+horn - - booster1\n' >mod/mapping/hotrod/rio.txt
    echo "include puck" >mod/panel/hotrod.txt
    "$PODBAY" check-content --mount mod >out
    "$PODBAY" roster --html page.html --mount mod
    same "$(json_rows --mount mod | grep '^hotrod 4')" "hotrod 4 horn,laser none none booster1"
    same "$("$PODBAY" roster --json --mount mod | jq -r '.vehicles[] | select(.top_kmh == 555) | .name')" '<b>&"'
    same "$(browse 1280 '[shown().length, type("<b>&"), all("h2", shown()[0])[0].textContent,
        all("img", shown()[0])[0].alt, all("table", shown()[0]).length, all("b").length, page.scripts.length].join(" ")')" \
        '39 hotrod <b>&" <b>&" 2 0 1'
    refuses 2 "usage: podbay roster --html FILE" roster
    refuses 1 "nowhere/page.html" roster --html nowhere/page.html
}

"$@"
