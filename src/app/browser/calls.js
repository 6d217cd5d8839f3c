// The page's functions of calls.h, as Emscripten links them. The page hands in Module.page.
/* global mergeInto, LibraryManager, Module, UTF8ToString */
mergeInto(LibraryManager.library, {
  // SDL's audio calls these two from script of its own, where the linker cannot see it.
  page_set_fullscreen__deps: ["$autoResumeAudioContext", "$dynCall"],
  page_set_fullscreen: function (isFullscreen) {
    Module.page.setFullscreen(Boolean(isFullscreen));
  },
  page_show_sheet: function (path) {
    Module.page.showSheet(UTF8ToString(path));
  },
  page_tell: function (text, isTrouble) {
    Module.page.tell(UTF8ToString(text), Boolean(isTrouble));
  },
});
