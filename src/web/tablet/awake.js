// Keeps the display on, and the page filling it. A browser grants both only after a touch.
/* exported stayAwake, fillDisplay */
"use strict";

// Browsers keep their wake lock for HTTPS and for loopback. Elsewhere a video that is playing does
// the same, so one plays behind the panel.
function stayAwake() {
    var video = document.getElementById("awake");
    var ignore = function () {};
    if (navigator.wakeLock) {
        navigator.wakeLock.request("screen").then(null, ignore);
        return;
    }
    var film = document.createElement("canvas");
    if (!video.srcObject && film.captureStream) {
        var context = film.getContext("2d");
        video.muted = video.playsInline = true;
        video.srcObject = film.captureStream();
        setInterval(function () {
            context.fillRect(0, 0, film.width, film.height);
        }, 1000);
    }
    if (video.srcObject) {
        video.play().then(null, ignore);
    }
}

function fillDisplay() {
    var page = document.documentElement;
    var request = page.requestFullscreen || page.webkitRequestFullscreen;
    var asked = request && !document.fullscreenElement && !document.webkitFullscreenElement && request.call(page);
    if (asked) {
        asked.then(null, function () {});
    }
}
