// Drawing frames on a canvas.

/** @import { Frame } from './frames.js' */
import { amount } from '../lib/format.js';
import { themeValue } from '../lib/theme.js';

/** @typedef {[from: number, to: number]} Range in the frames' own unit */

/**
 * @typedef {object} Look
 * @property {(frame: Frame) => string} color
 * @property {(frame: Frame) => boolean} isFaded
 * @property {(frame: Frame) => boolean} isMarked
 * @property {(frame: Frame) => string[]} labels from the longest to the shortest
 */

export const ROW_PX = 22;
/** Thinner frames are drawn as one pale box with their thin neighbours, and nothing is drawn below them. */
const THIN_PX = 1.5;
const PADDING_PX = 5;

/** @type {Map<string, number>} */
const textWidths = new Map();

/**
 * Clears a canvas, and sizes it for the screen's density.
 *
 * @param {HTMLCanvasElement} canvas
 * @param {number} width
 * @param {number} height
 */
function prepare(canvas, width, height) {
    const size = { width: Math.round(width * devicePixelRatio), height: Math.round(height * devicePixelRatio) };
    if (canvas.width !== size.width || canvas.height !== size.height) {
        Object.assign(canvas, size);
    }
    Object.assign(canvas.style, { width: `${width}px`, height: `${height}px` });
    const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d'));
    context.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
    context.clearRect(0, 0, width + 1, height + 1);
    context.font = `12px ${themeValue('font')}`;
    context.textBaseline = 'middle';
    return context;
}

/**
 * Visits what is in range, down to a row, and returns how many rows the whole may need.
 *
 * @param {Frame} root
 * @param {Range} range
 * @param {number} width in pixels, as are the visitor's edges
 * @param {number} lastRow
 * @param {(frame: Frame | null, row: number, left: number, right: number) => void} visit null for a run of thin frames
 */
function walk(root, [from, to], width, lastRow, visit) {
    const scale = width / (to - from);
    let rows = 0;
    const pending = [[root]];
    for (let siblings; (siblings = pending.pop());) {
        const row = siblings[0].depth;
        let thinLeft = 0;
        let thinRight = 0;
        for (const frame of siblings) {
            const left = Math.max(0, (frame.x - from) * scale);
            const right = Math.min(width, (frame.x + frame.width - from) * scale);
            if (right - left >= THIN_PX) {
                visit(frame, row, left, right);
                rows = Math.max(rows, row + 1 + (row < lastRow ? 0 : frame.height));
                if (row < lastRow && frame.children.length > 0) {
                    pending.push(frame.children);
                }
            } else if (right > left) {
                if (left > thinRight + 0.5) {
                    visit(null, row, thinLeft, thinRight);
                    thinLeft = left;
                }
                thinRight = right;
            }
        }
        visit(null, row, thinLeft, thinRight);
    }
    return rows;
}

/**
 * Returns the number of rows that scrolling must reach.
 *
 * @param {HTMLCanvasElement} canvas
 * @param {{ root: Frame, look: Look }} scene
 * @param {{ range: Range, width: number, height: number, top: number, cursor: Frame | null }} port
 */
export function paintFrames(canvas, { root, look }, { range, width, height, top, cursor }) {
    const context = prepare(canvas, width, height);
    const ink = themeValue('ink');
    const thin = themeValue('thin');
    context.strokeStyle = ink;
    return walk(root, range, width, Math.ceil((top + height) / ROW_PX), (frame, row, left, right) => {
        const y = row * ROW_PX - top;
        if (y < -ROW_PX || right - left < 0.5) {
            return;
        }
        const x = Math.round(left);
        const room = Math.max(1, Math.round(right) - x - 1);
        context.globalAlpha = frame && look.isFaded(frame) ? 0.28 : 1;
        context.fillStyle = frame ? look.color(frame) : thin;
        context.fillRect(x, y, room, ROW_PX - 1);
        if (frame && room > 38) {
            context.globalAlpha = look.isFaded(frame) ? 0.55 : 1;
            context.fillStyle = ink;
            context.fillText(
                fitLabel(context, look.labels(frame), room - 2 * PADDING_PX),
                x + PADDING_PX,
                y + ROW_PX / 2,
            );
        }
        if (frame && (frame === cursor || (room > 3 && look.isMarked(frame)))) {
            const line = frame === cursor ? 2 : 1;
            context.globalAlpha = 1;
            context.lineWidth = line;
            context.strokeRect(x + line / 2, y + line / 2, room - line, ROW_PX - 1 - line);
        }
    });
}

/**
 * The whole graph in small.
 *
 * @param {HTMLCanvasElement} canvas
 * @param {{ root: Frame, look: Look }} scene
 * @param {number} width
 * @param {number} height
 */
export function paintOverview(canvas, { root, look }, width, height) {
    const context = prepare(canvas, width, height);
    const rowPx = Math.max(1, Math.min(3, Math.floor((height * 1.3) / (root.height + 1))));
    walk(root, [0, root.width], width, height / rowPx, (frame, row, left, right) => {
        if (frame) {
            context.globalAlpha = look.isFaded(frame) ? 0.2 : 1;
            context.fillStyle = look.color(frame);
            context.fillRect(left, row * rowPx, right - left, rowPx);
        }
    });
}

/**
 * A scale of times, at round steps.
 *
 * @param {HTMLCanvasElement} canvas
 * @param {Range} range in microseconds
 * @param {number} width
 */
export function paintRuler(canvas, [from, to], width) {
    const context = prepare(canvas, width, ROW_PX);
    const least = Math.max(1, ((to - from) * 90) / width);
    const power = 10 ** Math.floor(Math.log10(least));
    const step = power * ([1, 2, 5].find(factor => factor * power >= least) ?? 10);
    const [size, unit] = step >= 1e5 ? [1e6, 's'] : [1e3, 'ms'];
    context.fillStyle = themeValue('muted');
    for (let at = Math.ceil(from / step) * step; at < to; at += step) {
        const x = Math.round(((at - from) * width) / (to - from));
        context.fillRect(x, 5, 1, ROW_PX - 5);
        const label = step < 10 ? `${amount(at, 'count')} µs` : `${amount(at / size, 'count')} ${unit}`;
        if (x + PADDING_PX + context.measureText(label).width <= width) {
            context.fillText(label, x + PADDING_PX, 12);
        }
    }
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {string[]} labels
 * @param {number} room
 */
function fitLabel(context, labels, room) {
    let text = '';
    let width = 0;
    for (text of labels) {
        width = textWidths.get(text) ?? context.measureText(text).width;
        textWidths.set(text, width);
        if (width <= room) {
            return text;
        }
    }
    return `${text.slice(0, Math.max(1, Math.floor((text.length * (room - 10)) / width)))}…`;
}
