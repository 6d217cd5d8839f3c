// A screen's picture, kept up to date from runs: see src/web/tablet_picture.h.
/* exported Picture */
/* global Uint8Array, Uint32Array */
"use strict";

function Picture(canvas) {
    this.canvas = canvas;
    this.lying = document.createElement("canvas");
    this.lying.width = Picture.WIDTH;
    this.lying.height = Picture.HEIGHT;
    this.image = this.lying.getContext("2d").createImageData(Picture.WIDTH, Picture.HEIGHT);
    this.pixels = new Uint32Array(this.image.data.buffer);
    this.palette = new Uint32Array(256);
}

Picture.WIDTH = 640;
Picture.HEIGHT = 480;
Picture.PALETTE_SIZE = 3 * 256;

// The picture is then all of the first colour.
Picture.prototype.begin = function (colours, isPortrait) {
    var bytes = new Uint8Array(this.palette.buffer);
    for (var i = 0; i < bytes.length; i++) {
        bytes[i] = i % 4 === 3 ? 255 : colours[3 * (i >> 2) + i % 4];
    }
    for (var at = 0; at < this.pixels.length; at++) {
        this.pixels[at] = this.palette[0];
    }
    this.isPortrait = isPortrait;
    this.canvas.width = isPortrait ? Picture.HEIGHT : Picture.WIDTH;
    this.canvas.height = isPortrait ? Picture.WIDTH : Picture.HEIGHT;
};

Picture.prototype.change = function (runs) {
    var KEPT = 0, ABOVE = 1;
    var pixels = this.pixels;
    for (var next = 0, at = 0; next < runs.length;) {
        var number = 0, shift = 0, piece;
        do {
            piece = runs[next++];
            number |= (piece & 127) << shift;
            shift += 7;
        } while (piece & 128);
        var kind = number & 3, end = at + (number >> 2);
        var colour = kind > ABOVE ? this.palette[runs[next++]] : 0;
        for (at = kind === KEPT ? end : at; at < end; at++) {
            pixels[at] = kind === ABOVE ? pixels[at - Picture.WIDTH] : colour;
        }
    }
    this.draw();
};

Picture.prototype.draw = function () {
    var context = this.canvas.getContext("2d");
    this.lying.getContext("2d").putImageData(this.image, 0, 0);
    if (this.isPortrait) {
        context.setTransform(0, 1, -1, 0, Picture.HEIGHT, 0);
    }
    context.drawImage(this.lying, 0, 0);
};
