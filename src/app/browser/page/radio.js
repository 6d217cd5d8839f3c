// A mission's speech, fetched once that mission is on show. Until a line's recording has come its file is
// empty, and the line has only its subtitle.
import {downloadFile} from "./download.js";
import {tell} from "./notices.js";

const AT_ONCE = 3; // In the order that they are said, and leaving the line free for a bay.
const RETRY_MS = 20000;

export function followRadio(game, content) {
  const wanted = [];
  let fetching = 0;
  let retryAt = 0;

  const pathOf = (name) => `${content}/sound/${name}.ogg`;
  const isLacking = (name) => game.fs.analyzePath(pathOf(name)).exists && game.fs.stat(pathOf(name)).size === 0;

  function putOff(name) {
    if (retryAt === 0) {
      tell("The mission's speech could not be downloaded. Until it is, there are subtitles.", {isTrouble: true});
    }
    wanted.push(name);
    retryAt = performance.now() + RETRY_MS;
  }

  async function fetchLines() {
    fetching++;
    while (wanted.length > 0 && performance.now() >= retryAt) {
      const name = wanted.shift();
      try {
        game.fs.writeFile(pathOf(name), await downloadFile(`${name}.ogg`));
      } catch (error) {
        putOff(name);
      }
    }
    fetching--;
  }

  game.afterFrame.push(() => {
    const names = (game.call("radio_lines", "string") || "").split("\n").filter((name) => name && isLacking(name));
    wanted.unshift(...new Set(names));
    for (let i = fetching; i < AT_ONCE && wanted.length > 0; i++) {
      fetchLines();
    }
  });
}
