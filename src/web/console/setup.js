// The next mission's set-up, and the rotation. Each field gives the order of its own name.

import {gameOf, known, missionTitle, order, quote} from "./api.js";
import {byId, clock, make, optionsOf, plainChoices, redraw, upTo} from "./dom.js";

const TIMES = [60, 120, 180, 240, 300, 420, 600, 900, 1200, 1800];
const SKILLS = ["Mixed", "Easy", "Fair", "Hard"];

function field(label, name, choices, value) {
    const select = make("select", {name}, ...optionsOf(choices));
    if (!choices.some((choice) => choice.id === value)) {
        select.append(...optionsOf(plainChoices(value)));
    }
    select.value = value;
    select.onchange = () =>
        order(`${name} ${quote(select.value)}`).then((isDone) => isDone || Object.assign(select, {value}));
    return make("label", {}, label, select);
}

function timeField(plan) {
    const times = [...new Set([...TIMES, plan.time, 0])].sort((a, b) => a - b);
    const unlimited = plan.mission ? "The mission's own" : "No limit";
    return field("Time", "time", times.map((id) => ({id, title: id ? clock(id) : unlimited})), plan.time);
}

function plainFields(plan) {
    const game = gameOf(plan.game);
    const teams = [{id: 0, title: "None"}, ...plainChoices(...upTo(2, 8))];
    return [
        field("Game", "game", known.choices.games, plan.game),
        field("Map", "map", game.maps, plan.map),
        field("Rules", "rules", game.rules, plan.rules),
        game.rules.find((rules) => rules.id === plan.rules).takes_teams && field("Teams", "teams", teams, plan.teams),
        field("Light", "light", plainChoices("day", "dusk", "night"), plan.light),
        field("Bots", "bots", plainChoices(...upTo(0, 32)), plan.bots),
        field("Bots' skill", "skill", SKILLS.map((title, id) => ({id, title})), plan.skill),
    ];
}

function startField(waitFor, hasList) {
    return field("It starts", "wait-for", [
        {id: "start", title: "On Start"},
        ...(hasList ? [{id: "pods", title: "With every pod"}] : []),
        ...upTo(1, 16).map((id) => ({id, title: `With ${id} in`})),
    ], waitFor);
}

function fields(plan, waitFor, hasList) {
    const missions = [{id: "none", title: "A plain fight"}, ...known.choices.missions];
    return [
        field("Mission", "mission", missions, plan.mission || "none"),
        ...(plan.mission ? [field("Difficulty", "difficulty", plainChoices("easy", "normal", "hard"), plan.difficulty)]
                         : plainFields(plan)),
        timeField(plan),
        startField(waitFor, hasList),
        field("Intercom", "intercom", plainChoices("on", "off"), known.state.intercom ? "on" : "off"),
    ];
}

// From the one whose turn is next, since that is where a new order starts.
function comingTurns() {
    const {rotation, rotation_turn: turn} = known.state;
    return [...rotation.slice(turn), ...rotation.slice(0, turn)];
}

const orderRotation = (words) => order(`rotation ${words.length ? words.map(quote).join(" ") : "off"}`);

function rotationItem(word, place, words) {
    const [map, rules] = word.split(":");
    const game = known.choices.games.find((it) => it.rules.some(({id}) => id === rules));
    const title = missionTitle(game ? {game: game.id, map, rules} : {game: "mech", mission: word});
    const onclick = () => orderRotation(words.filter((_, other) => other !== place));
    return make("li", {}, make("span", {}, `${place + 1}. ${title}`), make("button", {onclick}, "Remove"));
}

export function showSetup() {
    const {next, wait_for: waitFor, pods, intercom} = known.state;
    const hasList = pods.some((pod) => pod.listed);
    const focused = byId("setup").contains(document.activeElement) && document.activeElement.name;
    redraw(byId("setup"), [next, waitFor, hasList, intercom, known.choices], () => fields(next, waitFor, hasList));
    redraw(byId("rotation"), comingTurns(), () => comingTurns().map(rotationItem));
    [...byId("setup").querySelectorAll("select")].filter(({name}) => name === focused).forEach((it) => it.focus());
}

byId("rotate").onclick = () => {
    const {next} = known.state;
    orderRotation([...comingTurns(), next.mission || `${next.map}:${next.rules}`]);
};
