// The queue and the pods. Tap a customer and then a pod; or only a pod, for whoever is first.

import {get, known, order, quote} from "./api.js";
import {customerFields, customerWords, describeCustomer, editCustomer, vehicleTitle} from "./customer.js";
import {byId, capital, complain, counted, make, nameOf, onSubmit, redraw} from "./dom.js";

let picked = null; // A callsign in the queue.

const button = (label, onclick, className = "") => make("button", {onclick, className}, label);
const seating = (pod, callsign) => `seat ${quote(pod.name)} ${quote(callsign)}`;
const takesCustomers = (pod) => pod.listed || (pod.state !== "missing" && !pod.watcher);
const freePods = () =>
    known.state.pods.filter((pod) => takesCustomers(pod) && !pod.booked && pod.state !== "missing" && !pod.watcher);

function queueItem(customer) {
    const {callsign} = customer;
    const pick = make("button", {className: "pick"}, nameOf(callsign), make("small", {}, describeCustomer(customer)));
    const remove = button("×", () => order(`unqueue ${quote(callsign)}`), "remove");
    pick.setAttribute("aria-pressed", callsign === picked);
    pick.onclick = () => {
        picked = callsign === picked ? null : callsign;
        showBay();
    };
    remove.setAttribute("aria-label", `Take ${callsign} out of the queue`);
    return make("li", {}, pick, button("Edit", () => editCustomer(customer, "queue"), "edit"), remove);
}

function showQueue() {
    const {queue, next} = known.state;
    picked = queue.some((customer) => customer.callsign === picked) ? picked : null;
    redraw(byId("queue"), [queue, picked], () => queue.map(queueItem));
    redraw(byId("add-options"), [known.choices, next.game], () => customerFields({}));
    byId("queue-count").textContent = queue.length ? `${queue.length} waiting` : "";
    byId("queue-help").textContent = queue.length ? "Tap a name, and then a pod." : "No one is waiting.";
    byId("fill").disabled = !queue.length || !freePods().length;
}

function describeLine(pod) {
    if (pod.state === "missing" || pod.round_trip_ms === null) {
        return {className: "line", textContent: ""};
    }
    const [delay, loss] = [pod.round_trip_ms, pod.loss_percent];
    let [className, word] = ["good", "Good"];
    if (delay > 200 || loss > 10) {
        [className, word] = ["bad", "Poor"];
    } else if (delay > 100 || loss > 2) {
        [className, word] = ["fair", "Fair"];
    }
    return {className: `line ${className}`, textContent: `${word} line: ${delay} ms${loss ? `, ${loss}% lost` : ""}`};
}

function occupants(pod) {
    const now = pod.customer ? pod.customer.callsign : pod.callsign;
    const isNamed = pod.customer || (now && now !== pod.name && !(pod.booked && now === pod.booked.callsign));
    return [
        isNamed && make("p", {className: "now"}, "Now: ", make("b", {}, nameOf(now))),
        isNamed && pod.vehicle && !pod.watcher && make("p", {className: "note"}, vehicleTitle(pod.vehicle)),
        pod.booked && make("p", {className: "next"}, "Next: ", make("b", {}, nameOf(pod.booked.callsign))),
        pod.booked && make("p", {className: "note"}, describeCustomer(pod.booked)),
    ];
}

function faults(pod) {
    const texts = [...(pod.board === "silent" ? ["Its board does not answer"] : []),
                   ...(pod.dead || []).map((name) => `Dead: ${name}`)];
    return texts.map((text) => make("p", {className: "fault bad"}, text));
}

function kick(pod) {
    if (confirm(`Remove ${pod.callsign} from the bay?`)) {
        order(`kick ${quote(pod.callsign)}`);
    }
}

function muteButton(pod) {
    const verb = pod.muted ? "unmute" : "mute";
    return button(capital(verb), () => order(`${verb} ${quote(pod.callsign)}`), "mute");
}

function actions(pod, candidate) {
    const isOnlyBooked = pod.booked && !pod.customer && pod.booked.callsign === pod.callsign;
    const canKick = pod.state !== "missing" && pod.state !== "vacant" && !isOnlyBooked;
    return make("div", {className: "actions"}, ...[
        candidate && button(`Seat ${candidate}`, () => order(seating(pod, candidate)), "seat go"),
        pod.booked && button("Edit", () => editCustomer(pod.booked, `seat ${quote(pod.name)}`), "edit"),
        pod.booked && button("Unseat", () => order(`unseat ${quote(pod.name)}`), "unseat"),
        canKick && known.state.intercom && muteButton(pod),
        canKick && button("Kick", () => kick(pod), "kick danger"),
    ].filter(Boolean));
}

// Whom a tap would seat there. Only one who was picked takes the place of another.
function candidateFor(pod) {
    const [first] = known.state.queue;
    return takesCustomers(pod) && (picked || (!pod.booked && first && first.callsign)) || null;
}

function showPod(card, pod) {
    const candidate = candidateFor(pod);
    card.dataset.state = pod.state;
    card.onclick = (event) => picked && candidate && !event.target.closest("button") && order(seating(pod, candidate));
    redraw(card, [{...pod, round_trip_ms: 0, loss_percent: 0}, candidate, known.state.intercom], () => [
        make("h3", {title: pod.address || ""}, nameOf(pod.name),
             make("span", {className: "state"}, capital(pod.state))),
        make("p", {className: "line"}),
        ...faults(pod),
        ...occupants(pod),
        actions(pod, candidate),
    ]);
    Object.assign(card.querySelector(".line"), describeLine(pod));
}

function showPods() {
    const {pods} = known.state;
    redraw(byId("pods"), pods.length, () => (pods.length
        ? pods.map(() => make("article", {className: "pod"}))
        : [make("p", {className: "note"}, "No pod has joined.")]));
    pods.forEach((pod, place) => showPod(byId("pods").children[place], pod));
}

export function showBay() {
    const {log} = known.state;
    showQueue();
    showPods();
    redraw(byId("log"), log, () => [...log].reverse().map((line) => make("li", {title: line}, line)));
}

const isSameName = (a, b) => a.normalize().toLowerCase() === b.normalize().toLowerCase();

// A callsign that is a regular's brings that record, so the operator must know of it first.
async function lookUpRegulars() {
    const typed = byId("callsign").value.trim();
    const {regulars} = typed ? await get(`regulars?name=${encodeURIComponent(typed)}`) : {regulars: []};
    if (typed !== byId("callsign").value.trim()) {
        return;
    }
    const same = regulars.find((regular) => isSameName(regular.callsign, typed));
    byId("regulars").replaceChildren(...regulars.map(({callsign}) => make("option", {value: callsign})));
    byId("regular").textContent = same
        ? `Regular ${same.number}, with ${counted(same.missions, "mission")}. Anyone else needs another callsign.`
        : "";
}

async function addCustomer() {
    const {queue, pods} = known.state;
    const callsign = byId("callsign").value.trim();
    const waiting = [...queue, ...pods.map((pod) => pod.booked).filter(Boolean)];
    if (waiting.some((customer) => isSameName(customer.callsign, callsign))) {
        complain(`someone called ${callsign} is waiting already`);
        return;
    }
    // The next name may be typed before the host has answered.
    const words = customerWords(callsign, byId("add"));
    byId("add").reset();
    byId("regular").textContent = "";
    if (!(await order(`queue ${words}`)) && !byId("callsign").value) {
        byId("callsign").value = callsign;
    }
}

byId("callsign").oninput = () => lookUpRegulars().catch(() => {});
onSubmit(byId("add"), addCustomer);
onSubmit(byId("say"), async () => (await order(`say ${byId("words").value}`)) && byId("say").reset());
byId("fill").onclick = () => {
    const {queue} = known.state;
    order(...freePods().slice(0, queue.length).map((pod, place) => seating(pod, queue[place].callsign)));
};
