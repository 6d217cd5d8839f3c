// Touch controls: the pod's throttle, stick and stick buttons in flight, and arrows on the pages. They show
// at the first touch, and go at the first key. The panel's own buttons are touched where they are drawn.
import {element} from "./notices.js";

const KNOB_TRAVEL = 0.36; // Of a pad's size, each way from its middle.
const DEAD_ZONE = 0.12;

const clamp = (value) => Math.max(-1, Math.min(1, value));

// Gentle near the middle, for aiming.
function shape(value) {
  const beyond = Math.max(Math.abs(value) - DEAD_ZONE, 0) / (1 - DEAD_ZONE);
  return Math.sign(value) * beyond ** 1.6;
}

// Calls `move` with each event of the finger that holds it, and with null when that lets go.
function followFinger(control, move) {
  let finger = null;
  control.addEventListener("pointerdown", (event) => {
    event.preventDefault();
    finger = event.pointerId;
    control.setPointerCapture(finger);
    move(event);
  });
  control.addEventListener("pointermove", (event) => event.pointerId === finger && move(event));
  for (const type of ["pointerup", "pointercancel", "lostpointercapture"]) {
    control.addEventListener(type, (event) => {
      if (event.pointerId === finger) {
        finger = null;
        move(null);
      }
    });
  }
  // Or the tap would go on, as a mouse, to whatever is under it by then.
  for (const type of ["touchstart", "contextmenu"]) {
    control.addEventListener(type, (event) => event.preventDefault());
  }
}

// Its x and y are from -1 to 1, right and up. A lever's y stays where it is left.
class Pad {
  constructor(id, isLever) {
    this.control = element(id);
    this.restY = isLever ? -1 : 0;
    this.rest();
    followFinger(this.control, (event) => {
      const box = this.control.getBoundingClientRect();
      if (event) {
        this.place(((event.clientX - box.left) / box.width - 0.5) / KNOB_TRAVEL,
          (0.5 - (event.clientY - box.top) / box.height) / KNOB_TRAVEL);
      } else {
        this.place(0, isLever ? this.y : 0);
      }
    });
  }

  rest() {
    this.place(0, this.restY);
  }

  place(x, y) {
    this.x = clamp(x);
    this.y = clamp(y);
    this.control.style.setProperty("--x", this.x);
    this.control.style.setProperty("--y", this.y);
  }
}

function followButton(game, button) {
  followFinger(button, (event) => {
    const isDown = event !== null;
    if (isDown === button.classList.contains("is-down")) {
      return;
    }
    button.classList.toggle("is-down", isDown);
    if (button.dataset.key) {
      game.call("touch_key", null, button.dataset.key, isDown);
    } else {
      game.call("touch_button", null, Number(button.dataset.button), isDown);
    }
  });
}

// A phone shows its keyboard only for a real field, so what changes in one is typed into the game.
function followTyping(game) {
  const field = element("typed");
  const press = (key) => [true, false].forEach((isDown) => game.call("touch_key", null, key, isDown));
  let sent = [];
  field.addEventListener("input", () => {
    const now = [...field.value];
    while (sent.some((letter, i) => letter !== now[i])) {
      sent.pop();
      press("Backspace");
    }
    game.call("type", null, now.slice(sent.length).join(""));
    sent = now;
  });
  field.addEventListener("blur", () => {
    field.value = "";
    sent = [];
  });
  element("typing").addEventListener("submit", (event) => {
    event.preventDefault();
    press("Return");
    field.blur();
  });
}

export function followTouch(game) {
  const drive = new Pad("drive", true);
  const stick = new Pad("stick", false);
  const show = (isShown) => document.body.classList.toggle("is-touched", isShown);
  show(matchMedia("(pointer: coarse)").matches);
  addEventListener("pointerdown", (event) => event.pointerType === "touch" && show(true), true);
  addEventListener("keyup", (event) => event.target instanceof HTMLInputElement || show(false), true);
  document.querySelectorAll(".touch button").forEach((button) => followButton(game, button));
  followTyping(game);

  let wasShown = false;
  game.afterFrame.push(() => {
    const isShown = document.body.classList.contains("is-touched");
    if (!isShown && !wasShown) {
      return;
    }
    wasShown = isShown;
    if (!isShown || !game.ask("is_flying")) {
      drive.rest();
      stick.rest();
    }
    game.call("use_touch", null, isShown);
    game.call("touch_axes", null, (drive.y + 1) / 2, shape(drive.x), shape(stick.x), shape(stick.y));
    element("flight-controls").style.setProperty("--panel", `${100 * game.call("panel_width", "number")}vw`);
  });
}
