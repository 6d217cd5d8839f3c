// Past missions, and the league.

import {gameOf, get, known, missionTitle} from "./api.js";
import {byId, clock, complain, counted, make, nameOf} from "./dom.js";

let missions = [];
let shownStamp = null;
let shownTab = null;

function print(address) {
    const printer = byId("printer");
    printer.onload = () => printer.contentWindow.print();
    printer.src = address;
}

const resultAddress = (name) => `results/${encodeURIComponent(name)}`;

function personLine({rank, callsign, pod, score, won}) {
    return make("li", {className: won ? "good" : ""}, `${rank}. `, nameOf(callsign),
                make("span", {className: "note"}, ` ${score}`, ...(pod ? [" · ", nameOf(pod)] : [])));
}

function missionCard(mission) {
    const {date, seconds, bots, finished, people, sheet, replay} = mission;
    return make("article", {className: "mission"},
        make("h3", {}, missionTitle(mission)),
        make("p", {className: "note"}, `${date} · ${clock(seconds)} · ${counted(bots, "bot")}`,
             !finished && make("span", {className: "bad"}, " · unfinished")),
        make("ol", {}, ...people.map(personLine)),
        make("p", {className: "row"},
             sheet && make("button", {className: "print", onclick: () => print(resultAddress(sheet))}, "Print"),
             sheet && make("a", {className: "button sheet", href: resultAddress(sheet), target: "_blank"}, "Sheet"),
             replay && make("a", {className: "button replay", href: resultAddress(replay), download: ""}, "Replay")));
}

async function loadMissions(earlier) {
    const page = await get(`missions?skip=${earlier.length}`);
    missions = [...earlier, ...page.missions];
    byId("missions").replaceChildren(
        ...(missions.length ? missions.map(missionCard) : [make("p", {className: "note"}, "There are none yet.")]));
    byId("older").hidden = missions.length >= page.total;
}

const leagueQuery = () => new URLSearchParams({from: byId("from").value, to: byId("to").value});

function standingRow({rank, callsign, rating, missions: flown, wins, kills}) {
    return make("tr", {}, ...[rank, nameOf(callsign), rating, flown, wins, kills].map((it) => make("td", {}, it)));
}

function divisionParts([game, division]) {
    const headings = ["#", "Pilot", "Rating", "Flown", "Wins", "Kills"];
    return [
        make("h3", {}, `${gameOf(game).title}: ${counted(division.missions, "mission")}`),
        make("table", {},
             make("thead", {}, make("tr", {}, ...headings.map((heading) => make("th", {}, heading)))),
             make("tbody", {}, ...division.standings.map(standingRow))),
    ];
}

async function loadLeague() {
    const {games} = await get(`league?${leagueQuery()}`);
    const parts = Object.entries(games).filter(([, division]) => division.standings.length).flatMap(divisionParts);
    byId("league").replaceChildren(
        ...(parts.length ? parts : [make("p", {className: "note"}, "No one has finished a mission.")]));
    byId("csv").href = `api/league.csv?${leagueQuery()}`;
}

const tellOfFailure = (loading) => loading.catch((error) => complain(error.message));

// Each is fetched when its tab opens, and again after each mission.
export function showResults(tab) {
    if (shownStamp === known.state.sheets_stamp && shownTab === tab) {
        return;
    }
    [shownStamp, shownTab] = [known.state.sheets_stamp, tab];
    if (tab === "missions") {
        tellOfFailure(loadMissions([]));
    } else if (tab === "league") {
        tellOfFailure(loadLeague());
    }
}

byId("older").onclick = () => tellOfFailure(loadMissions(missions));
byId("from").onchange = byId("to").onchange = () => tellOfFailure(loadLeague());
byId("print-league").onclick = () => print(`api/league.html?${leagueQuery()}`);
