// What the operator chooses for a customer: the fields, and the words of the order.

import {known, order, quote, titleOf} from "./api.js";
import {byId, capital, make, nameOf, onSubmit, optionsOf, plainChoices, upTo} from "./dom.js";

const ANY = {id: "any", title: "Their choice"};

// The next mission's game comes first.
function byGame(member) {
    const isNext = (game) => Number(game.id === known.state.next.game);
    return [...known.choices.games].sort((a, b) => isNext(b) - isNext(a))
        .map((game) => make("optgroup", {label: game.title}, ...optionsOf(game[member])));
}

const FIELDS = [
    ["vehicle", "Vehicle", () => byGame("vehicles")],
    ["experience", "Level", () => optionsOf(plainChoices("rookie", "standard", "veteran", "expert"))],
    ["mode", "Control mode", () => byGame("modes")],
    ["team", "Team", () => optionsOf(plainChoices(...upTo(1, 8)))],
    ["role", "Football role", () => optionsOf(plainChoices("runner", "crusher", "blocker"))],
];

export function customerFields(customer) {
    return FIELDS.map(([name, label, makeOptions]) => {
        const select = make("select", {name}, ...optionsOf([ANY]), ...makeOptions());
        select.value = customer[name] || ANY.id;
        return make("label", {}, label, select);
    });
}

// All that follows "queue" or "seat POD".
export const customerWords = (callsign, form) =>
    [quote(callsign), ...FIELDS.map(([name]) => `${name} ${quote(form.elements[name].value || ANY.id)}`)]
        .join(" ");

const ofBothGames = (member) => known.choices.games.flatMap((game) => game[member]);
export const vehicleTitle = (id) => titleOf(ofBothGames("vehicles"), id);

export const describeCustomer = ({vehicle, experience, mode, team, role}) => [
    vehicle && vehicleTitle(vehicle),
    experience && capital(experience),
    mode && `${titleOf(ofBothGames("modes"), mode)} controls`,
    team && `Team ${team}`,
    role && capital(role),
].filter(Boolean).join(" · ");

let save;

// `start` is how the order begins: "queue", or "seat POD".
export function editCustomer(customer, start) {
    save = () => order(`${start} ${customerWords(customer.callsign, byId("edit"))}`);
    byId("edit-name").replaceChildren(nameOf(customer.callsign));
    byId("edit-options").replaceChildren(...customerFields(customer));
    byId("editor").showModal();
}

onSubmit(byId("edit"), () => {
    byId("editor").close();
    save();
});
byId("cancel").onclick = () => byId("editor").close();
