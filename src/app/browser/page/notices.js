// What the page says: on the cover while there is no game to see, and in notices over one. It is all
// set as text, since it may quote a link or a file.
const NEWS_MS = 6000;
const TROUBLE_MS = 20000;

export const element = (id) => document.getElementById(id);

// With a progress from 0 to 1, there is a bar.
export function showCover(text, progress = null) {
  element("cover").hidden = false;
  element("status").textContent = text;
  element("progress").hidden = progress === null;
  element("progress").value = progress || 0;
}

export function hideCover() {
  element("cover").hidden = true;
}

// For what only loading the page again can mend.
export function giveUp(text) {
  showCover(text);
  element("retry").hidden = false;
  element("retry").onclick = () => location.reload();
}

// A click dismisses it. Gives a function that does so too.
export function tell(text, {isTrouble = false, stays = false} = {}) {
  const notice = document.createElement("p");
  const dismiss = () => notice.remove();
  notice.textContent = text;
  notice.classList.toggle("trouble", isTrouble);
  notice.onclick = dismiss;
  element("notices").append(notice);
  if (!stays) {
    setTimeout(dismiss, isTrouble ? TROUBLE_MS : NEWS_MS);
  }
  return dismiss;
}
