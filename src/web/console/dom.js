// Making elements. Text only ever becomes a text node, so a name can never be taken for markup.

export const byId = (id) => document.getElementById(id);

// make("button", {className: "go", onclick}, "Start"). A child that is false or null is left out.
export function make(tag, properties, ...children) {
    const element = Object.assign(document.createElement(tag), properties);
    element.append(...children.filter((child) => child !== false && child !== null));
    return element;
}

// So that a name in a right-to-left script does not turn its line round.
export const nameOf = (text) => make("bdi", {}, text);

const shown = new WeakMap();

// The state comes each second. What has not changed must stay, or a tap on it would be lost.
export function redraw(parent, facts, makeChildren) {
    const key = JSON.stringify(facts);
    if (shown.get(parent) !== key) {
        shown.set(parent, key);
        parent.replaceChildren(...makeChildren().filter(Boolean));
    }
}

export const optionsOf = (choices) =>
    choices.map(({id, title}) => make("option", {value: id}, title));

export const capital = (word) => word.charAt(0).toUpperCase() + word.slice(1);
export const plainChoices = (...words) => words.map((id) => ({id, title: capital(String(id))}));
export const upTo = (first, last) => Array.from({length: last - first + 1}, (_, i) => first + i);

export const clock = (seconds) =>
    `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;

export const counted = (count, thing) => `${count} ${thing}${count === 1 ? "" : "s"}`;

let toastTimer;

export function complain(text) {
    Object.assign(byId("toast"), {textContent: capital(text), hidden: false});
    clearTimeout(toastTimer);
    toastTimer = setTimeout(() => Object.assign(byId("toast"), {hidden: true}), 7000);
}

export function onSubmit(form, submit) {
    form.addEventListener("submit", (event) => {
        event.preventDefault();
        submit();
    });
}
