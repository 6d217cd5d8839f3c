// The live map, and the scores. North is up, and places are in metres.

import {get, known} from "./api.js";
import {byId, make, nameOf} from "./dom.js";

const COLORS = ["#2f7fe0", "#e8541e", "#f0d030", "#1fb08a", "#d050b0", "#f0f0f0", "#70d0f0", "#8cd030"];
const GLIDE_MS = 1000; // From one state to the next.
const JUMP_M = 300; // Farther than this, a pilot has dropped in anew.
const LEAST_HALF_M = 250;

let ground = {id: null};
let glide = {began: 0, from: new Map(), to: []};
let frame = null; // The square that is shown.
let isAnimating = false;

const colorOf = (pilot) => COLORS[(pilot.team ? pilot.team - 1 : pilot.id) % COLORS.length];
const mix = (from, to, share) => from + (to - from) * share;

async function loadGround(id) {
    ground = {id};
    const loaded = await get("map");
    if (!loaded.course) {
        loaded.picture = make("img", {src: `api/map.png?of=${encodeURIComponent(loaded.id)}`});
        await loaded.picture.decode();
    }
    [ground, frame] = [loaded, null];
}

function squareRound(points, margin) {
    const [xs, ys] = ["x", "y"].map((axis) => points.map((point) => point[axis]));
    const [west, east, south, north] = [Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys)];
    const half = Math.max(east - west, north - south) / 2 * margin;
    return {x: (west + east) / 2, y: (south + north) / 2, half: Math.max(half, LEAST_HALF_M)};
}

function wantedFrame(pilots) {
    const whole = ground.course ? squareRound(ground.course, 1.2) : {x: 0, y: 0, half: ground.half_side || 1000};
    const near = pilots.length && !byId("whole").checked ? squareRound(pilots, 1.4) : whole;
    return near.half < whole.half ? near : whole;
}

function placesNow() {
    const share = Math.min((performance.now() - glide.began) / GLIDE_MS, 1);
    return glide.to.map((pilot) => {
        const from = glide.from.get(pilot.id);
        return from && Math.hypot(pilot.x - from.x, pilot.y - from.y) < JUMP_M
            ? {...pilot, x: mix(from.x, pilot.x, share), y: mix(from.y, pilot.y, share)}
            : pilot;
    });
}

function drawGround(pen, point, scale) {
    if (ground.picture) {
        const side = 2 * ground.half_side * scale;
        pen.drawImage(ground.picture, ...point({x: -ground.half_side, y: ground.half_side}), side, side);
    }
    pen.lineCap = "round";
    (ground.course || []).slice(1).forEach((station, before) => {
        pen.beginPath();
        pen.moveTo(...point(ground.course[before]));
        pen.lineTo(...point(station));
        pen.lineWidth = Math.max(station.width * scale, 8);
        pen.strokeStyle = station.goal ? "#2c7050" : "#5c4c44";
        pen.stroke();
    });
}

function drawPilot(pen, [x, y], pilot) {
    const size = pilot.bot ? 6 : 9;
    pen.beginPath();
    for (const degrees of [0, 140, -140]) { // A heading is anticlockwise from north.
        const angle = (pilot.heading + degrees) * Math.PI / 180;
        pen.lineTo(x - size * Math.sin(angle), y - size * Math.cos(angle));
    }
    pen.closePath();
    Object.assign(pen, {lineWidth: 3, lineJoin: "round", strokeStyle: "#000c", fillStyle: colorOf(pilot)});
    pen.stroke();
    pen.fill();
    if (pilot.rank !== null) {
        Object.assign(pen, {
            font: pilot.bot ? "11px system-ui" : "bold 13px system-ui",
            fillStyle: pilot.bot ? "#c4ccd4" : "#fff",
            textAlign: "center",
        });
        pen.strokeText(pilot.callsign, x, y + 22, 120);
        pen.fillText(pilot.callsign, x, y + 22, 120);
    }
}

function draw() {
    const canvas = byId("map");
    const side = canvas.clientWidth;
    const pilots = placesNow();
    const wanted = wantedFrame(pilots);
    const old = frame || wanted;
    frame = {x: mix(old.x, wanted.x, 0.08), y: mix(old.y, wanted.y, 0.08), half: mix(old.half, wanted.half, 0.08)};
    canvas.width = canvas.height = Math.round(side * devicePixelRatio);
    const pen = canvas.getContext("2d");
    const scale = side / (2 * frame.half);
    const point = ({x, y}) => [side / 2 + (x - frame.x) * scale, side / 2 - (y - frame.y) * scale];
    pen.scale(devicePixelRatio, devicePixelRatio);
    drawGround(pen, point, scale);
    pilots.sort((a, b) => b.bot - a.bot).forEach((pilot) => drawPilot(pen, point(pilot), pilot));

    // It rests while it is out of sight or nothing moves, to spare a phone's battery.
    const isSettled = ["x", "y", "half"].every((it) => Math.abs(frame[it] - wanted[it]) * scale < 1);
    const isMoving = known.state.phase === "mission" && !known.state.paused;
    isAnimating = side > 0 && (isMoving || !isSettled);
    if (isAnimating) {
        requestAnimationFrame(draw);
    }
}

function wake() {
    if (!isAnimating && known.state) {
        draw();
    }
}

function scoreRow(className, color, rank, name, ...figures) {
    const swatch = make("span", {className: "swatch"});
    swatch.style.background = color;
    return make("tr", {className}, make("td", {}, rank), make("td", {}, swatch, ...name),
                ...figures.map((figure) => make("td", {}, figure)));
}

function pilotRow(pilot) {
    const note = pilot.state === "left" ? " left" : (pilot.bot ? " bot" : "");
    return scoreRow(note ? "faint" : "", colorOf(pilot), pilot.rank, [nameOf(pilot.callsign), make("small", {}, note)],
                    pilot.kills, pilot.deaths, pilot.score);
}

export function showMap() {
    const {map, pilots, teams} = known.state;
    const ranked = pilots.filter((pilot) => pilot.rank !== null);
    if (map !== ground.id) {
        loadGround(map).catch(() => Object.assign(ground, {id: null}));
    }
    glide = {
        from: new Map(placesNow().map((pilot) => [pilot.id, pilot])),
        to: pilots.filter((pilot) => pilot.state === "alive"),
        began: performance.now(),
    };
    byId("scores").replaceChildren(
        ...teams.map((team) => scoreRow("team", colorOf(team), "", [`Team ${team.team}`], "", "", team.score)),
        ...ranked.map(pilotRow));
    wake();
}

new ResizeObserver(wake).observe(byId("map"));
