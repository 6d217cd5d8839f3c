// The compiled game, and its main loop. app/browser/exports.h says what each call does.
import {Locks} from "./locks.js";
import {element, giveUp, hideCover, showCover, tell} from "./notices.js";
import {HOME} from "./storage.js";

export const INBOX = "/inbox"; // Where files lie that have only just arrived.
const UNSEEN_FRAME_MS = 12;
const UNSEEN_TIMER_MS = 250;

export class Game {
  // `page` has the functions of app/browser/calls.h, but for `tell`.
  async load({create, program, line, page}) {
    this.canvas = element("canvas");
    this.line = line;
    this.always = []; // Words for every command line.
    this.printed = null; // While a script runs, its lines.
    this.afterFrame = [];
    this.isLost = this.isBroken = false;
    this.frameAt = 0;
    this.speaker = null;
    this.module = await create({
      wasmBinary: program,
      canvas: this.canvas,
      line,
      locks: new Locks(),
      page: {...page, tell: (text, isTrouble) => tell(text.split(`${INBOX}/`).join(""), {isTrouble})},
      print: (text) => this.printed ? this.printed.push(text) : console.log(text),
      printErr: (text) => console.warn(text),
      preRun: (module) => Object.assign(module.ENV, {PODBAY_HOME: HOME}),
    });
    this.fs = this.module.FS;
    this.fs.mkdir(INBOX);
    this.fs.chdir(INBOX);
  }

  // After a crash the program's memory cannot be trusted, so nothing more is asked of it.
  call(name, returns = null, ...values) {
    if (this.isBroken) {
      return null;
    }
    try {
      const types = values.map((value) => typeof value === "string" ? "string" : "number");
      const result = this.module.ccall(`browser_${name}`, returns, types, values);
      this.dropClosedSpeaker();
      return result;
    } catch (error) {
      this.isBroken = true;
      console.error(error);
      giveUp(`Podbay has stopped: ${error.message || error}. What it had saved is kept.`);
      return null;
    }
  }

  // SDL leaves its handler on a speaker that it has closed. If a last event came to that once another was
  // open, SDL would run it on freed memory.
  dropClosedSpeaker() {
    const audio = this.module.SDL2 && this.module.SDL2.audio;
    const speaker = audio && audio.scriptProcessorNode;
    if (this.speaker && this.speaker !== speaker) {
      this.speaker.onaudioprocess = null;
    }
    this.speaker = speaker;
  }

  ask(name, ...values) {
    return Boolean(this.call(name, "boolean", ...values));
  }

  // Gives whether it could.
  unpack(zip, folder) {
    this.fs.writeFile("/unpacking.zip", zip, {canOwn: true});
    const isDone = this.ask("unpack", "/unpacking.zip", folder);
    this.fs.unlink("/unpacking.zip");
    return isDone;
  }

  run(words) {
    this.call("stop");
    [...words, ...this.always].forEach((word) => this.call("add_argument", null, word));
    return this.ask("start");
  }

  // What cannot be started has said why, and leaves the title.
  start(words) {
    if (this.run(words) || this.run(["menu"])) {
      this.frame();
      if (!this.isBroken && !this.isLost) {
        hideCover();
      }
    } else if (!this.isBroken) {
      giveUp("Podbay cannot start.");
    }
  }

  // Gives what it printed.
  runScript(path) {
    const lines = this.printed = [];
    this.run(["sim", path]);
    this.printed = null;
    return lines.join("\n");
  }

  frame() {
    this.frameAt = performance.now();
    if (!this.ask("frame", !document.hidden && !this.isLost) && !this.isBroken) {
      giveUp("Podbay has stopped.");
    }
    const page = this.call("page", "string") || "";
    if (document.body.dataset.page !== page) {
      document.body.dataset.page = page;
    }
    this.afterFrame.forEach((work) => work(page));
  }

  // A hidden tab gets no frames and few timers. The host's messages then keep a pod in its bay.
  keepRunning() {
    const onFrame = () => {
      requestAnimationFrame(onFrame);
      this.frame();
    };
    const whileHidden = () => document.hidden && performance.now() - this.frameAt > UNSEEN_FRAME_MS && this.frame();
    requestAnimationFrame(onFrame);
    setInterval(whileHidden, UNSEEN_TIMER_MS);
    this.line.onMessage = whileHidden;
    this.canvas.addEventListener("webglcontextlost", (event) => this.loseContext(event));
    this.canvas.addEventListener("webglcontextrestored", () => this.renewContext());
  }

  loseContext(event) {
    event.preventDefault(); // Or the browser would never bring it back.
    this.isLost = true;
    this.call("pause");
    giveUp("The browser has taken the graphics away. Podbay goes on as soon as they are back.");
  }

  renewContext() {
    this.isLost = !this.ask("renew_context");
    if (this.isLost) {
      this.isBroken = true;
      showCover("The graphics did not come back.");
    } else {
      element("retry").hidden = true;
      hideCover();
    }
  }
}
