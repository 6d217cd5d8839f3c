// The locks of os/browser.h, shared by the page's tabs through localStorage. Web Locks would do, but a
// host's plain http:// link does not have them. A tab that dies stops renewing its locks.
const RENEW_MS = 5000;
const STALE_MS = 150000; // A hidden tab's timers may run only once a minute.

// Where there is no localStorage there are no stored files either, so nothing needs a lock.
function withStorage(work) {
  try {
    return work(localStorage);
  } catch (error) {
    return null;
  }
}

const keyOf = (name) => `podbay.lock:${name}`;

export class Locks {
  constructor() {
    this.held = new Set();
    setInterval(() => this.held.forEach((name) => this.renew(name)), RENEW_MS);
    addEventListener("pagehide", () => [...this.held].forEach((name) => this.release(name)));
  }

  renew(name) {
    withStorage((storage) => storage.setItem(keyOf(name), Date.now()));
  }

  take(name) {
    const renewedAt = Number(withStorage((storage) => storage.getItem(keyOf(name))));
    if (this.held.has(name) || Math.abs(Date.now() - renewedAt) < STALE_MS) {
      return false;
    }
    this.held.add(name);
    this.renew(name);
    return true;
  }

  release(name) {
    this.held.delete(name);
    withStorage((storage) => storage.removeItem(keyOf(name)));
  }
}
