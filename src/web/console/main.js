// The console's header and tabs. All that it shows is the host's, so a reload loses nothing.

import {follow, known, missionTitle, order} from "./api.js";
import {showBay} from "./bay.js";
import {byId, capital, clock} from "./dom.js";
import {showMap} from "./map.js";
import {showResults} from "./results.js";
import {showSetup} from "./setup.js";

function summary({phase, paused, countdown, mission_number: number, plan, next}) {
    if (paused) {
        return countdown === null ? "Paused" : `Going on in ${countdown}`;
    }
    if (phase === "mission" || phase === "loading") {
        return `Mission ${number}${phase === "loading" ? " is loading" : ""}: ${missionTitle(plan)}`;
    }
    return `${countdown === null ? "Next" : `In ${countdown} s`}: ${missionTitle(next)}`;
}

function showHeader() {
    const {state} = known;
    const isRunning = state.phase === "mission" || state.phase === "loading";
    const isHeld = state.paused && state.countdown === null;
    document.title = `${state.name}: Podbay console`;
    byId("name").textContent = state.name;
    byId("summary").textContent = summary(state);
    byId("clock").textContent = state.seconds_left === null ? "" : clock(state.seconds_left);
    byId("clock").className = state.paused ? "fair" : "";
    Object.assign(byId("start"), {hidden: isRunning, disabled: false});
    Object.assign(byId("pause"), {hidden: !isRunning || isHeld, disabled: state.phase !== "mission"});
    byId("resume").hidden = !isHeld;
    byId("stop").hidden = !isRunning;
}

function showTab() {
    const links = [...document.querySelectorAll("nav a")];
    const current = links.find((link) => link.hash === location.hash) || links[0];
    links.forEach((link) => link.removeAttribute("aria-current"));
    current.setAttribute("aria-current", "page");
    document.body.dataset.tab = current.hash.slice(1);
}

function showAll() {
    showHeader();
    showBay();
    showSetup();
    showMap();
    showResults(document.body.dataset.tab);
}

function showLost(isLost, cause = "the host does not answer") {
    Object.assign(byId("lost"), {hidden: !isLost, textContent: `${capital(cause)}. Trying again...`});
    document.body.classList.toggle("is-lost", isLost);
}

for (const name of ["start", "pause", "resume"]) {
    byId(name).onclick = () => order(name);
}
byId("stop").onclick = () => confirm("End the mission now, with the scores as they stand?") && order("stop");
window.onhashchange = () => {
    showTab();
    scrollTo(0, 0);
    if (known.state) {
        showAll();
    }
};

showTab();
follow(() => {
    showLost(false);
    showAll();
}, (cause) => showLost(true, cause));
