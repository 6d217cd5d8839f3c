// The functions of os/browser.h, as Emscripten links them. The page hands in Module.line and Module.locks.
/* global mergeInto, LibraryManager, Module, HEAPU8, UTF8ToString */
mergeInto(LibraryManager.library, {
  browser_line_open: function () {
    return Module.line.open();
  },
  browser_line_close: function () {
    Module.line.close();
  },
  browser_line_send: function (data, size) {
    Module.line.send(HEAPU8.slice(data, data + size));
  },
  browser_line_receive: function (out, capacity) {
    const message = Module.line.receive();
    if (!message) {
      return -1;
    }
    HEAPU8.set(message.subarray(0, capacity), out);
    return Math.min(message.length, capacity);
  },
  browser_lock_try: function (name) {
    return Module.locks.take(UTF8ToString(name));
  },
  browser_lock_release: function (name) {
    Module.locks.release(UTF8ToString(name));
  },
});
