// One of the pod's screens with its buttons. src/web/tablets.h has what goes over the socket.
// It is ECMAScript 5, with touch events, for the sake of old tablets.
/* global Picture, stayAwake, fillDisplay, Uint8Array */
"use strict";

var SCREENS = ["upper-left", "upper-center", "upper-right", "lower-left", "lower-right", "radar"];
var RADAR = 5, MOST_BUTTONS = 12, HAS_MISSION = 1, HAS_PALETTE = 2;
var ASK_EVERY_MS = 50, SILENCE_MS = 3000, RETRY_MS = 500, HOLD_TO_CHOOSE_MS = 1200;
var LEAST_BUTTON_SHARE = 0.12; // Of the display, for each row of buttons.

var byId = document.getElementById.bind(document);
var picture = new Picture(byId("picture"));
var chosen = -1; // Among SCREENS.
var socket = null, isOwedNews = false, heardAt = 0;
var fingers = {}; // The button under each.
var holdTimer = null;

// The line to the pod.

function heldBits() {
    return Object.keys(fingers).reduce(function (bits, finger) {
        return bits | 1 << fingers[finger];
    }, 0);
}

function send(wantsNews) {
    var bits = heldBits();
    if (socket && socket.readyState === WebSocket.OPEN) {
        socket.send(new Uint8Array([chosen, bits & 255, bits >> 8, wantsNews ? 1 : 0]).buffer);
        isOwedNews = isOwedNews || wantsNews;
    }
}

function showState(words, lamps) {
    byId("panel").classList[words ? "add" : "remove"]("idle");
    if (byId("status").textContent !== words) {
        byId("status").textContent = words;
    }
    [].forEach.call(byId("buttons").children, function (key, index) {
        if (key.dataset.lamp !== String(lamps[index] || 0)) {
            key.dataset.lamp = lamps[index] || 0;
        }
    });
}

function takeNews(event) {
    var news = new Uint8Array(event.data);
    var rest = news.subarray(1 + MOST_BUTTONS);
    isOwedNews = false;
    heardAt = Date.now();
    showState(news[0] & HAS_MISSION ? "" : "Waiting for a mission", news.subarray(1));
    if (news[0] & HAS_PALETTE) {
        picture.begin(rest, chosen === RADAR);
        picture.change(rest.subarray(Picture.PALETTE_SIZE));
    } else if (rest.length > 0) {
        picture.change(rest);
    }
}

function disconnect() {
    if (socket) {
        socket.onmessage = socket.onclose = null;
        socket.close();
    }
    socket = null;
    isOwedNews = false;
    heardAt = Date.now();
    letGo();
    showState("Looking for the pod\u2026", []);
}

function connect() {
    var folder = location.pathname.replace(/[^/]*$/, "");
    socket = new WebSocket(location.protocol.replace("http", "ws") + "//" + location.host + folder + "socket");
    socket.binaryType = "arraybuffer";
    socket.onmessage = takeNews;
    socket.onclose = disconnect;
    heardAt = Date.now();
}

// The pod lets go of the buttons of a tablet that is silent, so this speaks in every turn.
function takeTurn() {
    var silenceMs = Date.now() - heardAt;
    if (chosen < 0 || document.hidden) {
        return;
    }
    if (!socket && silenceMs > RETRY_MS) {
        connect();
    } else if (socket && silenceMs > SILENCE_MS) {
        disconnect();
    } else {
        send(!isOwedNews);
    }
}

// The panel.

function place(element, left, top, width, height) {
    element.style.left = left + "px";
    element.style.top = top + "px";
    element.style.width = width + "px";
    element.style.height = height + "px";
}

// An MFD's buttons lie above and below it, and the radar's beside it. Each is against its legend.
function layOut() {
    var isRadar = chosen === RADAR;
    var keys = byId("buttons").children, inRow = keys.length / 2;
    var along = isRadar ? innerHeight : innerWidth, across = isRadar ? innerWidth : innerHeight;
    var scale = Math.min(along / Picture.WIDTH, across * (1 - 2 * LEAST_BUTTON_SHARE) / Picture.HEIGHT);
    var length = Picture.WIDTH * scale, depth = Picture.HEIGHT * scale;
    var start = (along - length) / 2, margin = (across - depth) / 2, keyDepth = Math.min(margin, depth / 3);
    var put = function (element, u, v, uSize, vSize) {
        return isRadar ? place(element, v, u, vSize, uSize) : place(element, u, v, uSize, vSize);
    };
    put(byId("picture"), start, margin, length, depth);
    [].forEach.call(keys, function (key, index) {
        put(key, start + index % inRow * length / inRow, index < inRow ? margin - keyDepth : margin + depth,
            length / inRow, keyDepth);
    });
}

function choose(name) {
    var buttons = byId("buttons");
    chosen = SCREENS.indexOf(name);
    disconnect();
    document.body.className = chosen < 0 ? "choosing" : name;
    buttons.textContent = "";
    while (buttons.children.length < (chosen === RADAR ? MOST_BUTTONS : 8)) {
        buttons.appendChild(document.createElement("div")).className = "key";
    }
    layOut();
}

// The address has the choice too, for a bookmark and for a browser that stores nothing.
function remember(name) {
    history.replaceState(null, "", "#" + name);
    try {
        localStorage.setItem("screen", name);
    } catch (refusal) {
        // The address will do.
    }
}

function recall() {
    try {
        return location.hash.slice(1) || localStorage.getItem("screen");
    } catch (refusal) {
        return "";
    }
}

// Fingers.

function tellOfFingers() {
    var bits = heldBits();
    [].forEach.call(byId("buttons").children, function (key, index) {
        key.className = bits >> index & 1 ? "key held" : "key";
    });
    send(false);
}

function letGo() {
    fingers = {};
    clearTimeout(holdTimer);
    tellOfFingers();
}

// A palm that rests on the picture while a button is being worked chooses nothing.
function press(finger, target) {
    var index = [].indexOf.call(byId("buttons").children, target);
    clearTimeout(holdTimer);
    if (index >= 0) {
        fingers[finger] = index;
        tellOfFingers();
    } else if (heldBits() === 0) {
        holdTimer = setTimeout(choose, HOLD_TO_CHOOSE_MS, "");
    }
}

function release(finger) {
    delete fingers[finger];
    clearTimeout(holdTimer);
    tellOfFingers();
}

function onTouches(type, handle) {
    byId("panel").addEventListener(type, function (event) {
        if (event.cancelable) {
            event.preventDefault();
        }
        [].forEach.call(event.changedTouches, function (touch) {
            handle(touch.identifier, touch.target);
        });
    });
}

// After the first touch, and after each time that the page was away.
function takeOverDisplay() {
    if (!takeOverDisplay.isDone) {
        fillDisplay();
        stayAwake();
    }
    takeOverDisplay.isDone = true;
}

onTouches("touchstart", press);
onTouches("touchend", release);
onTouches("touchcancel", release);
byId("panel").onmousedown = function (event) {
    press("mouse", event.target);
};
addEventListener("mouseup", release.bind(null, "mouse"));
addEventListener("touchend", takeOverDisplay);
addEventListener("blur", letGo);
addEventListener("resize", layOut);
addEventListener("contextmenu", function (event) {
    event.preventDefault();
});
document.addEventListener("visibilitychange", function () {
    takeOverDisplay.isDone = false;
    if (document.hidden) {
        disconnect();
    } else {
        stayAwake();
    }
});
byId("chooser").onclick = function (event) {
    var name = event.target.dataset.screen;
    if (name) {
        remember(name);
        choose(name);
    }
};

choose(recall());
stayAwake();
setInterval(takeTurn, ASK_EVERY_MS);
