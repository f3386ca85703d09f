// Composes displayio's layers on the canvas, and keeps the canvas's pixels even.

import { fromBase64 } from "./dom.js";

/**
 * @typedef {[x: number, y: number, scale: number, columns: number, tileWidth: number,
 *   tileHeight: number, tiles: string, sheet: string, palette: string]} Layer
 * @typedef {{width: number, bits: number, data: Uint8Array}} Sheet
 * @typedef {{size: [number, number], layers: Layer[], palettes: Record<string, number[]>,
 *   sheets: Record<string, [width: number, bits: number, data: string]>}} Frame
 */

const TRANSPARENT = 0x1000000;
const BLACK = 0xff000000;
// From this many device pixels to a game pixel, nobody sees that some are one wider.
const FINE_ZOOM = 3;
const FINE_DENSITY = 2; // Nor on a screen with this many to a CSS pixel.
const LEAST_FILL = 0.8; // Even pixels are worth a picture this much of the size that would fit.

export class Painter {
  /** @param {HTMLCanvasElement} canvas @param {HTMLElement} room The space that it may fill. */
  constructor(canvas, room) {
    this.canvas = canvas;
    this.room = room;
    this.context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    this.image = this.context.createImageData(canvas.width, canvas.height);
    this.pixels = new Int32Array(this.image.data.buffer);
    new ResizeObserver(() => this.fit()).observe(room);
    // A phone may drop the picture of a page that is out of sight.
    canvas.addEventListener("contextrestored", () => this.context.putImageData(this.image, 0, 0));
  }

  /** The style sheet sizes the canvas, and all that lies over it, by `--pixel`. */
  fit() {
    const { width, height } = this.canvas;
    const room = this.room.getBoundingClientRect();
    const most = devicePixelRatio * Math.min(room.width / width, room.height / height);
    const whole = Math.floor(most);
    const coarse = most < FINE_ZOOM && devicePixelRatio < FINE_DENSITY;
    const zoom = coarse && whole >= LEAST_FILL * most ? whole : most;
    this.room.style.setProperty("--pixel", `${zoom / devicePixelRatio}px`);
    this.room.style.setProperty("--columns", String(width));
    this.room.style.setProperty("--rows", String(height));
  }

  /** @param {number} width @param {number} height */
  resize(width, height) {
    Object.assign(this.canvas, { width, height });
    this.image = this.context.createImageData(width, height);
    this.pixels = new Int32Array(this.image.data.buffer);
    this.fit();
  }

  /** @param {string} json A frame. */
  paint(json) {
    /** @type {Frame} */
    const frame = JSON.parse(json);
    const [across, down] = frame.size;
    if (across !== this.image.width || down !== this.image.height) this.resize(across, down);
    /** @type {Record<string, Sheet>} */
    const sheets = {};
    for (const [name, [width, bits, data]] of Object.entries(frame.sheets)) {
      sheets[name] = { width, bits, data: fromBase64(data) };
    }
    this.pixels.fill(BLACK);
    for (const layer of frame.layers) {
      this.draw(layer, sheets[layer[7]], Int32Array.from(frame.palettes[layer[8]], toPixel));
    }
    this.context.putImageData(this.image, 0, 0);
  }

  /** @param {Layer} layer @param {Sheet} sheet @param {Int32Array} palette */
  draw([left, top, scale, columns, tileWidth, tileHeight, packed], sheet, palette) {
    const { width, height } = this.image;
    const tiles = new Int16Array(fromBase64(packed).buffer);
    const { bits, data } = sheet;
    const stride = Math.ceil((sheet.width * bits) / 8);
    const tilesAcross = sheet.width / tileWidth;
    const { pixels } = this;
    const mask = (1 << bits) - 1;
    const [spanX, spanY] = [tileWidth * scale, tileHeight * scale];
    for (let index = 0; index < tiles.length; index++) {
      const tileLeft = left + (index % columns) * spanX;
      const tileTop = top + Math.floor(index / columns) * spanY;
      const sheetLeft = (tiles[index] % tilesAcross) * tileWidth;
      const sheetTop = Math.floor(tiles[index] / tilesAcross) * tileHeight;
      const right = Math.min(width, tileLeft + spanX);
      const bottom = Math.min(height, tileTop + spanY);
      for (let y = Math.max(0, tileTop); y < bottom; y++) {
        // A row is whole bytes, with the leftmost pixel in the lowest bits.
        const row = (sheetTop + Math.floor((y - tileTop) / scale)) * stride;
        for (let x = Math.max(0, tileLeft); x < right; x++) {
          const bit = (sheetLeft + (((x - tileLeft) / scale) | 0)) * bits;
          const pixel = palette[(data[row + (bit >> 3)] >> (bit & 7)) & mask];
          if (pixel) pixels[y * width + x] = pixel;
        }
      }
    }
  }
}

/** 0xRRGGBB as a canvas holds it, or 0 for a transparent colour. @param {number} color */
function toPixel(color) {
  if (color & TRANSPARENT) return 0;
  return BLACK | ((color & 0xff) << 16) | (color & 0xff00) | (color >> 16);
}
