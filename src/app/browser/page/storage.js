// The user's folder, kept in IndexedDB with a record for each file. The game has its copy in memory, and
// each file that changes there is stored, and passed to the page's other tabs.
//
// Emscripten's own IDBFS stores the whole folder as one tab has it, so a second tab would delete what the
// first had saved.
import {tell} from "./notices.js";

export const HOME = "/podbay";
const STORE = "files";
const LOOK_EVERY_MS = 250;
const RETRY_MS = 5000;
const BLOCKED = "This browser does not let the page keep files, so your progress lasts only until you close " +
  "the tab. The Files button can save it as a zip.";
const FULL = "This browser has no room left for the page's files, so your latest progress is not kept. With " +
  "the Files button, save it as a zip or delete some replays.";

function finished(transaction) {
  return new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
}

// Gives {database, files}. Without storage, the database is null.
export async function openStored() {
  try {
    const database = await new Promise((resolve, reject) => {
      const request = indexedDB.open("podbay", 1);
      request.onupgradeneeded = () => request.result.createObjectStore(STORE, {keyPath: "name"});
      request.onsuccess = () => resolve(request.result);
      request.onerror = () => reject(request.error);
    });
    const transaction = database.transaction(STORE);
    const request = transaction.objectStore(STORE).getAll();
    await finished(transaction);
    return {database, files: request.result};
  } catch (error) {
    tell(BLOCKED, {isTrouble: true, stays: true});
    return {database: null, files: []};
  }
}

const stampOf = (facts) => `${facts.ino} ${facts.size} ${Number(facts.mtime)}`;

export class Storage {
  constructor(fs, stored) {
    this.fs = fs;
    this.database = stored.database;
    this.stamps = new Map(); // Of each file as it was last stored, by its name within the folder.
    this.refused = new Map(); // When each file that could not be stored may be tried again.
    this.dismissTrouble = null;
    fs.mkdirTree(HOME);
    stored.files.forEach((file) => this.adopt(file));
    if (this.database) {
      this.otherTabs = new BroadcastChannel("podbay");
      this.otherTabs.onmessage = (event) => this.adopt(event.data);
      setInterval(() => this.save(), LOOK_EVERY_MS);
    }
  }

  // As a map from each name to what stat says of it.
  list(folder = "", found = new Map()) {
    for (const part of this.fs.readdir(`${HOME}/${folder}`).filter((it) => it !== "." && it !== "..")) {
      const facts = this.fs.stat(`${HOME}/${folder}${part}`);
      if (this.fs.isDir(facts.mode)) {
        this.list(`${folder}${part}/`, found);
      } else {
        found.set(folder + part, facts);
      }
    }
    return found;
  }

  // A record with no bytes is of a file that has gone. One that is open here keeps its old bytes.
  adopt({name, bytes, modified}) {
    const path = `${HOME}/${name}`;
    if (this.fs.analyzePath(path).exists) {
      this.fs.unlink(path);
    }
    this.stamps.delete(name);
    if (bytes) {
      this.fs.mkdirTree(path.slice(0, path.lastIndexOf("/")));
      this.fs.writeFile(path, bytes, {canOwn: true});
      this.fs.utime(path, modified, modified);
      this.stamps.set(name, stampOf(this.fs.stat(path)));
    }
  }

  // Each file has its own transaction, so that a replay with no room does not hold up a pilot's record.
  async store(record) {
    try {
      const transaction = this.database.transaction(STORE, "readwrite");
      const store = transaction.objectStore(STORE);
      record.bytes ? store.put(record) : store.delete(record.name);
      transaction.commit();
      await finished(transaction);
      this.refused.delete(record.name);
      this.otherTabs.postMessage(record);
    } catch (error) {
      this.refused.set(record.name, performance.now() + RETRY_MS);
      this.stamps.set(record.name, "refused");
      const isFull = error && error.name === "QuotaExceededError";
      this.dismissTrouble = this.dismissTrouble || tell(isFull ? FULL : BLOCKED, {isTrouble: true, stays: true});
    }
    if (this.dismissTrouble && this.refused.size === 0) {
      this.dismissTrouble();
      this.dismissTrouble = null;
    }
  }

  save() {
    if (!this.database) {
      return;
    }
    const files = this.list();
    for (const [name, facts] of files) {
      if (this.stamps.get(name) !== stampOf(facts) && !(this.refused.get(name) > performance.now())) {
        this.stamps.set(name, stampOf(facts));
        this.store({name, bytes: this.fs.readFile(`${HOME}/${name}`), modified: Number(facts.mtime)});
      }
    }
    for (const name of [...this.stamps.keys()].filter((it) => !files.has(it))) {
      this.stamps.delete(name);
      this.store({name});
    }
  }
}
