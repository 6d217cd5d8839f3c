// The host's JSON API: see docs/console.md. Every path is relative, so it has the page's secret.

import {complain} from "./dom.js";

const SILENCE_MS = 3500;

// As the host last told of them.
export const known = {state: null, choices: null};

let listener;
let source = null;
let watchdog;

async function request(path, options) {
    let response;
    try {
        response = await fetch(path, options);
    } catch (_) {
        throw new Error("the host does not answer");
    }
    const body = await response.json();
    if (!response.ok) {
        throw new Error(body.error);
    }
    return body;
}

export const get = (path) => request(`api/${path}`);

// Any text, as one word of an order.
export const quote = (text) => `"${text.replace(/"/g, '""')}"`;

function take(state) {
    known.state = state;
    listener.onState();
}

// Gives whether the host took all of them. It stops at one that fails, and says why.
export async function order(...lines) {
    let isDone = true;
    try {
        for (const line of lines) {
            await request("api/order", {
                method: "POST",
                headers: {"Content-Type": "application/json"},
                body: JSON.stringify({order: line}),
            });
        }
    } catch (error) {
        complain(error.message);
        isDone = false;
    }
    await get("state").then(take, () => {});
    return isDone;
}

// A host that has lost its power closes nothing, so only silence tells of it.
function expectNews() {
    clearTimeout(watchdog);
    watchdog = setTimeout(() => {
        listener.onLost();
        connect();
    }, SILENCE_MS);
}

function disconnect() {
    clearTimeout(watchdog);
    if (source) {
        source.close();
    }
    source = null;
}

// A host that was restarted may have other mods, so the choices are fetched again each time.
async function connect() {
    disconnect();
    expectNews();
    try {
        known.choices = await get("choices");
        take(await get("state"));
    } catch (error) {
        listener.onLost(error.message);
        return;
    }
    disconnect();
    expectNews();
    source = new EventSource("api/live");
    source.onmessage = (event) => {
        expectNews();
        take(JSON.parse(event.data));
    };
}

// A browser opens only a few connections to one host, so a tab that is hidden gives its own up.
export function follow(onState, onLost) {
    listener = {onState, onLost};
    document.addEventListener("visibilitychange", () => (document.hidden ? disconnect() : connect()));
    connect();
}

export const gameOf = (id) => known.choices.games.find((game) => game.id === id);

// What has gone with its mod has only its id.
export function titleOf(choices, id) {
    const found = choices.find((choice) => choice.id === id);
    return found ? found.title : id;
}

// Of a plan, or of a past mission.
export function missionTitle(plan) {
    const game = gameOf(plan.game);
    return plan.mission ? titleOf(known.choices.missions, plan.mission)
                        : `${titleOf(game.maps, plan.map)}, ${titleOf(game.rules, plan.rules)}`;
}
