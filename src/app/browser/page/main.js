// From opening the link to the first frame. docs/browser.md says what the page does.
import {followDesk, setFullscreen} from "./desk.js";
import {downloadJson, downloadParts} from "./download.js";
import {followFiles, showSheet} from "./files.js";
import {Game} from "./game.js";
import {Line} from "./line.js";
import {commandAlone, commandInBay, readLink} from "./link.js";
import {element, giveUp, showCover} from "./notices.js";
import {followRadio} from "./radio.js";
import {openStored, Storage} from "./storage.js";
import {followTouch} from "./touch.js";

const CONTENT = "/game/content";

// On a canvas of its own, so that the game's has the context that SDL asks for.
function findLack() {
  if (!window.WebAssembly || !window.DecompressionStream) {
    return "Podbay needs a newer browser: one from 2023 or later, with WebAssembly switched on.";
  }
  const gl = document.createElement("canvas").getContext("webgl2");
  if (!gl) {
    return "Podbay needs WebGL 2, which this browser lacks or has switched off. Switch on hardware " +
      "acceleration in its settings, or try another browser.";
  }
  const losing = gl.getExtension("WEBGL_lose_context");
  losing && losing.loseContext();
  return null;
}

// Once there is something to lose. Some browsers ask the user.
function askToKeepFiles(game) {
  let hasAsked = !navigator.storage;
  game.afterFrame.push((page) => {
    if (page === "debrief" && !hasAsked) {
      hasAsked = true;
      navigator.storage.persist();
    }
  });
}

// Gives the command line. It asks until the callsign is one that a bay takes, which the settings then keep.
async function askHowToJoin(game, link) {
  if (link.watches || link.hasCallsign) {
    return commandInBay(link, link.watches ? "watch" : "join");
  }
  showCover("This page's host has a bay open.");
  element("joining").hidden = false;
  element("callsign").value = game.call("callsign", "string");
  element("callsign").focus();
  const way = await new Promise((resolve) => {
    element("joining").onsubmit = (event) => {
      event.preventDefault();
      if (game.ask("set_callsign", element("callsign").value.trim())) {
        resolve(event.submitter.value);
      }
    };
  });
  element("joining").hidden = true;
  return commandInBay(link, way);
}

function mountHostsMods(game, mods) {
  game.fs.mkdir("/host");
  game.always.push("--no-mods");
  mods.forEach((zip, i) => {
    game.fs.writeFile(`/host/${i}.zip`, zip, {canOwn: true});
    game.always.push(`--mount=/host/${i}.zip`);
  });
}

async function open() {
  const link = readLink();
  const [build, bay, stored] = await Promise.all([downloadJson("build.json"), downloadJson("bay.json"), openStored()]);
  const hasBay = Boolean(bay.mods);
  const parts = [build.program, build.content, ...bay.mods || []];
  const [{default: create}, [program, content, ...mods]] = await Promise.all([
    import(`./podbay.js?${build.program.version}`).catch(() => {
      throw new Error("podbay.js could not be downloaded.");
    }),
    downloadParts(parts, (progress) => showCover("Loading\u2026", progress)),
  ]);

  const game = new Game();
  const page = {setFullscreen, showSheet: (path) => showSheet(game, path)};
  await game.load({create, program, line: new Line(hasBay), page});
  const storage = new Storage(game.fs, stored);
  stored.files = []; // The game has them now.
  if (!game.unpack(content, CONTENT)) {
    throw new Error("Podbay's content is damaged.");
  }
  if (hasBay) {
    mountHostsMods(game, mods);
  }
  const joins = hasBay && link.mission.length === 0;
  const words = joins ? await askHowToJoin(game, link) : commandAlone(link);

  followDesk(game, storage);
  followTouch(game);
  followFiles(game, storage);
  followRadio(game, CONTENT);
  askToKeepFiles(game);
  game.keepRunning();
  game.start(words);
}

const lack = findLack();
if (lack) {
  showCover(lack);
} else {
  open().catch((error) => giveUp(error.message));
}
