// Files that are dropped on the page or chosen, and the list from which the user's own are saved.
import {INBOX} from "./game.js";
import {element, tell} from "./notices.js";
import {HOME} from "./storage.js";

const LARGEST_MB = 128;
const LINK_LIFE_MS = 60000;

function linkTo(bytes, type) {
  const link = URL.createObjectURL(new Blob([bytes], {type}));
  setTimeout(() => URL.revokeObjectURL(link), LINK_LIFE_MS);
  return link;
}

function download(bytes, name) {
  Object.assign(document.createElement("a"), {href: linkTo(bytes, "application/octet-stream"), download: name}).click();
}

// If the browser will open no tab for it, it is downloaded.
export function showSheet(game, path) {
  const bytes = game.fs.readFile(path);
  if (!open(linkTo(bytes, "text/html"))) {
    download(bytes, path.split("/").pop());
  }
}

function showScript(game, path) {
  element("printed-text").textContent = game.runScript(path);
  element("printed").showModal();
  game.start(["menu"]);
}

function openImported(game, kind, path, name) {
  const commands = {
    replay: ["review", path],
    ghost: ["play", `--ghost=${path}`],
    mission: ["play", `--mission=${path}`],
  };
  if (kind === "script") {
    showScript(game, path);
    return;
  }
  game.start(commands[kind] || ["menu"]);
  if (kind === "mod") {
    const fate = game.line.hasBay ? "is kept, but a host's page uses only the host's mods" : "is among your mods";
    tell(`${name} ${fate}.`);
  } else if (!commands[kind]) {
    tell(`${name} is imported. Any file that it replaced is kept, with .bak after its name.`);
  }
}

async function openFile(game, file) {
  const refuse = (cause) => tell(`${file.name}: ${cause}`, {isTrouble: true});
  if (file.size > LARGEST_MB * 2 ** 20) {
    return refuse(`it is larger than the limit of ${LARGEST_MB} MiB`);
  }
  const bytes = await file.arrayBuffer().catch(() => null);
  if (!bytes) {
    return refuse("it cannot be read. If it is a folder, zip it first");
  }
  if (game.ask("is_flying")) {
    return refuse("leave the mission first, and then open it");
  }
  const path = `${INBOX}/${file.name}`;
  game.fs.writeFile(path, new Uint8Array(bytes), {canOwn: true});
  const kind = game.call("examine", "string", path);
  if (kind) {
    game.call("stop");
    const kept = game.call("import", "string", path);
    kept ? openImported(game, kind, kept, file.name) : game.start(["menu"]);
  }
  if (!["ghost", "mission"].includes(kind)) { // Those are used where they lie.
    game.fs.unlink(path);
  }
}

async function openFiles(game, files) {
  element("files").close();
  for (const file of files) {
    await openFile(game, file);
  }
}

function button(label, onclick) {
  return Object.assign(document.createElement("button"), {textContent: label, onclick});
}

// The game is started again without it, since it may be a mod that is mounted, or the pilot's own file.
function remove(game, storage, name) {
  if (game.ask("is_flying")) {
    alert("Leave the mission first.");
  } else if (confirm(`Delete ${name}? This cannot be undone.`)) {
    game.call("stop");
    game.fs.unlink(`${HOME}/${name}`);
    game.start(["menu"]);
    listFiles(game, storage);
  }
}

function listFiles(game, storage) {
  const files = [...storage.list()].filter(([name]) => !name.includes("/.") && name !== "key.txt");
  files.sort(([a], [b]) => a.localeCompare(b));
  element("file-list").replaceChildren(...files.map(([name, facts]) => {
    const row = document.createElement("li");
    row.append(
      Object.assign(document.createElement("span"), {textContent: name}),
      `${Math.ceil(facts.size / 1000)} kB`,
      button("Save", () => download(game.fs.readFile(`${HOME}/${name}`), name.split("/").pop())),
      button("Delete", () => remove(game, storage, name)));
    return row;
  }));
}

function exportAll(game) {
  if (game.ask("export", "/export.zip")) {
    download(game.fs.readFile("/export.zip"), "podbay-files.zip");
    game.fs.unlink("/export.zip");
  }
}

export function followFiles(game, storage) {
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    openFiles(game, [...event.dataTransfer.files]);
  });
  element("open-files").onclick = (event) => {
    event.target.blur();
    game.call("save");
    listFiles(game, storage);
    element("files").showModal();
  };
  element("close-files").onclick = () => element("files").close();
  element("close-printed").onclick = () => element("printed").close();
  element("export").onclick = () => exportAll(game);
  element("import").onclick = () => element("chosen").click();
  element("chosen").onchange = (event) => {
    openFiles(game, [...event.target.files]);
    event.target.value = "";
  };
}
