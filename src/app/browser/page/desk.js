// What a page must do that a desktop's window does by itself: its keys, its focus and its full screen.
import {element, tell} from "./notices.js";

const BROWSERS_OWN = ["F11", "F12"];
const LONGEST_PASTE = 256;

const isInFlight = () => document.body.dataset.page === "flight";

// In flight Ctrl is the game's, for a pilot who has bound it. With Alt, it is AltGr, and types.
function isForBrowser(event) {
  const isChord = event.metaKey || (event.ctrlKey && !event.altKey && !isInFlight());
  const isForPage = event.target instanceof HTMLInputElement || document.querySelector("dialog[open]");
  return isChord || isForPage || BROWSERS_OWN.includes(event.code) || !element("cover").hidden;
}

export function setFullscreen(isWanted) {
  if (isWanted && !document.fullscreenElement) {
    Promise.resolve().then(() => document.documentElement.requestFullscreen({navigationUI: "hide"})).catch(() => {
      tell("The browser would not fill the display. Try the Full screen button, or F11.", {isTrouble: true});
      document.dispatchEvent(new Event("fullscreenchange"));
    });
  } else if (!isWanted && document.fullscreenElement) {
    document.exitFullscreen();
  }
}

function followKeys(game) {
  // SDL listens on the window and takes every key, so those that are not the game's are stopped first.
  for (const type of ["keydown", "keypress"]) {
    addEventListener(type, (event) => isForBrowser(event) && event.stopImmediatePropagation(), true);
  }
  addEventListener("paste", (event) => {
    if (!(event.target instanceof HTMLInputElement)) {
      game.call("type", null, event.clipboardData.getData("text").slice(0, LONGEST_PASTE));
    }
  });
  game.canvas.addEventListener("contextmenu", (event) => event.preventDefault());
}

// SDL puts off taking the pointer until the next key or click, though the browser would give it now.
function takePointerAtOnce(game) {
  let wasWanted = false;
  game.afterFrame.push(() => {
    const isWanted = game.ask("wants_pointer");
    if (isWanted && !wasWanted) {
      Promise.resolve(game.canvas.requestPointerLock()).catch(() => {});
    }
    wasWanted = isWanted;
  });
}

// The browser keeps Esc for giving back the pointer and the display, so losing either is a pause.
function followDisplay(game) {
  document.addEventListener("pointerlockchange", () => {
    if (!document.pointerLockElement && game.ask("wants_pointer")) {
      game.call("pause");
    }
  });
  document.addEventListener("fullscreenchange", () => {
    game.call("note_fullscreen", null, Boolean(document.fullscreenElement));
    if (!document.fullscreenElement) {
      game.call("pause");
    }
  });
  element("fullscreen").hidden = !document.fullscreenEnabled;
  element("fullscreen").onclick = (event) => {
    event.target.blur();
    setFullscreen(!document.fullscreenElement);
  };
}

// SDL asks for the microphone when the talk button goes down. When that comes up, SDL only stops
// listening, and loses track of a microphone that is granted later. Neither may stay open.
function guardMicrophone(game) {
  const devices = navigator.mediaDevices;
  if (!devices) {
    return;
  }
  const ask = devices.getUserMedia.bind(devices);
  const granted = new Set();
  const closeUnwanted = () => granted.forEach((grant) => {
    if (game.isBroken || game.module.SDL2.capture !== grant.asker) {
      grant.tracks.forEach((track) => track.stop());
      granted.delete(grant);
    }
  });
  game.afterFrame.push(closeUnwanted);
  devices.getUserMedia = async (wanted) => {
    const asker = game.module.SDL2.capture;
    const stream = await ask(wanted);
    const grant = {asker, tracks: stream.getTracks()};
    granted.add(grant);
    closeUnwanted();
    if (!granted.has(grant)) {
      throw new Error("the talk button is up");
    }
    return stream;
  };
}

// A page may sound only once it has been used. SDL tries just once, as a finger comes down, which is too soon.
function wakeSound(game) {
  for (const type of ["pointerup", "touchend", "keydown"]) {
    addEventListener(type, () => {
      const sound = game.module.SDL2 && game.module.SDL2.audioContext;
      if (sound && sound.state !== "running") {
        sound.resume();
      }
    }, true);
  }
}

export function followDesk(game, storage) {
  const save = () => {
    game.call("save");
    storage.save();
  };
  followKeys(game);
  takePointerAtOnce(game);
  followDisplay(game);
  guardMicrophone(game);
  wakeSound(game);
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) {
      game.call("pause");
      save();
    }
  });
  addEventListener("beforeunload", (event) => {
    save();
    if (game.ask("is_flying") || storage.refused.size > 0) {
      event.preventDefault(); // The browser then asks.
    }
  });
  // A page that the browser kept, for its Back button, has stopped and has stale files.
  addEventListener("pagehide", () => {
    game.call("stop");
    storage.save();
  });
  addEventListener("pageshow", (event) => event.persisted && location.reload());
}
