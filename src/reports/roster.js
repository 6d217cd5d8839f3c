"use strict";
const cards = [...document.querySelectorAll("article")];
const [search, count, compare, clear] =
    ["search", "count", "compare", "clear"].map((id) => document.getElementById(id));
let isComparing = false;

const tick = (card) => card.querySelector("input");
const wordsOf = (card) =>
    [...card.querySelectorAll("h2, p, li")].map((e) => e.textContent).join(" ").toLowerCase();

function update() {
    const chosen = cards.filter((card) => tick(card).checked);
    const terms = search.value.toLowerCase().split(/\s+/);
    isComparing = isComparing && chosen.length > 0;
    for (const card of cards) {
        card.hidden = isComparing ? !chosen.includes(card)
                                  : !terms.every((term) => wordsOf(card).includes(term));
    }
    count.value = `${cards.filter((card) => !card.hidden).length} of ${cards.length}`;
    compare.textContent = chosen.length ? `Compare ${chosen.length}` : "Compare";
    compare.disabled = clear.disabled = chosen.length === 0;
    compare.setAttribute("aria-pressed", isComparing);
    document.querySelector("main").classList.toggle("comparing", isComparing);
}

search.addEventListener("input", () => {
    isComparing = false;
    update();
});
compare.addEventListener("click", () => {
    isComparing = !isComparing;
    update();
    scrollTo(0, 0);
});
clear.addEventListener("click", () => {
    cards.forEach((card) => { tick(card).checked = false; });
    update();
});
cards.forEach((card) => tick(card).addEventListener("change", update));
update();
