// Drawing frames on a canvas.

/** @import { Frame } from './frames.js' */
import { themeValue } from '../lib/theme.js';

/** @typedef {[from: number, to: number]} Range in the frames' own unit */

/**
 * @typedef {object} Look
 * @property {(frame: Frame) => string} color
 * @property {(frame: Frame) => boolean} isFaded
 * @property {(frame: Frame) => boolean} isMarked
 * @property {(frame: Frame) => string[]} labels from the longest to the shortest
 * @property {(context: CanvasRenderingContext2D, frame: Frame, x: number, y: number, width: number) => void} [decorate]
 *     draws over a frame's box, beneath its label
 */

/**
 * Stacks side by side. A flame graph has one lane, and a timeline one more for each fiber.
 *
 * @typedef {object} Lane
 * @property {Frame[]} frames those of its first row, from left to right
 * @property {number} row where it starts
 * @property {number} rows how many it takes
 */

/** @typedef {{ lanes: Lane[], width: number, look: Look }} Scene */
/** @typedef {{ frame: Frame, x: number, y: number, room: number }} Box a frame as painted, in pixels */

export const ROW_PX = 22;
/** Thinner frames are drawn as one pale box with their thin neighbours, and nothing is drawn below them. */
const THIN_PX = 1.5;
export const PADDING_PX = 5;

/** @type {Map<string, number>} */
const textWidths = new Map();

/**
 * Clears a canvas, and sizes it for the screen's density.
 *
 * @param {HTMLCanvasElement} canvas
 * @param {number} width
 * @param {number} height
 */
export function prepare(canvas, width, height) {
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
 * Visits what is in range, callers first, down to a row. Returns how many rows the whole may need.
 *
 * @param {Lane} lane
 * @param {Range} range
 * @param {number} width in pixels, as are the visitor's edges
 * @param {number} lastRow
 * @param {(frame: Frame | null, row: number, left: number, right: number) => void} visit null for a run of thin frames
 */
function walk(lane, [from, to], width, lastRow, visit) {
    const scale = width / (to - from);
    let rows = 0;
    const pending = lane.frames.length > 0 ? [lane.frames] : [];
    for (let siblings; (siblings = pending.pop());) {
        const row = lane.row + siblings[0].depth;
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
 * @param {Scene} scene
 * @param {{ range: Range, width: number, height: number, top: number, cursor: Frame | null }} port
 */
export function paintFrames(canvas, { lanes, look }, { range, width, height, top, cursor }) {
    const context = prepare(canvas, width, height);
    const thin = themeValue('thin');
    /** @type {Box[]} */
    const boxes = [];
    /** @type {Parameters<typeof walk>[4]} */
    const paint = (frame, row, left, right) => {
        const y = row * ROW_PX - top;
        if (y < -ROW_PX || right - left < 0.5) {
            return;
        }
        const x = Math.round(left);
        const room = Math.max(1, Math.round(right) - x - 1);
        context.globalAlpha = frame && look.isFaded(frame) ? 0.28 : 1;
        context.fillStyle = frame ? look.color(frame) : thin;
        context.fillRect(x, y, room, ROW_PX - 1);
        if (frame) {
            look.decorate?.(context, frame, x, y, room);
            boxes.push({ frame, x, y, room });
        }
    };
    const lastRow = Math.ceil((top + height) / ROW_PX);
    let rows = rowsOf(lanes);
    if (lanes.length === 1) {
        rows = walk(lanes[0], range, width, lastRow, paint);
    } else {
        // Lanes are painted to their full depth, as a suspension below the window still shades the frames above it.
        const visible = lanes.filter(lane => lane.row <= lastRow && (lane.row + lane.rows) * ROW_PX > top);
        visible.forEach(lane => walk(lane, range, width, Infinity, paint));
    }
    paintLabels(context, boxes, look, cursor);
    return rows;
}

/**
 * Labels and outlines come last, so that no decoration covers them.
 *
 * @param {CanvasRenderingContext2D} context
 * @param {Box[]} boxes
 * @param {Look} look
 * @param {Frame | null} cursor
 */
function paintLabels(context, boxes, look, cursor) {
    context.fillStyle = context.strokeStyle = themeValue('ink');
    for (const { frame, x, y, room } of boxes) {
        if (room > 38) {
            context.globalAlpha = look.isFaded(frame) ? 0.55 : 1;
            const label = fitLabel(context, look.labels(frame), room - 2 * PADDING_PX);
            context.fillText(label, x + PADDING_PX, y + ROW_PX / 2);
        }
        if (frame === cursor || (room > 3 && look.isMarked(frame))) {
            const line = frame === cursor ? 2 : 1;
            context.globalAlpha = 1;
            context.lineWidth = line;
            context.strokeRect(x + line / 2, y + line / 2, room - line, ROW_PX - 1 - line);
        }
    }
}

/**
 * A miniature of the whole graph.
 *
 * @param {HTMLCanvasElement} canvas
 * @param {Scene} scene
 * @param {number} width
 * @param {number} height
 */
export function paintOverview(canvas, { lanes, width: whole, look }, width, height) {
    const context = prepare(canvas, width, height);
    const rows = rowsOf(lanes);
    // One lane may lose its deepest rows; several must all show.
    const rowPx = Math.min(3, lanes.length > 1 ? height / rows : Math.max(1, Math.floor((height * 1.3) / rows)));
    for (const lane of lanes) {
        walk(lane, [0, whole], width, height / rowPx, (frame, row, left, right) => {
            if (frame) {
                context.globalAlpha = look.isFaded(frame) ? 0.2 : 1;
                context.fillStyle = look.color(frame);
                context.fillRect(left, row * rowPx, right - left, Math.max(1, rowPx));
            }
        });
    }
}

/**
 * The only lane of a graph with one root.
 *
 * @param {Frame} root
 * @returns {Lane[]}
 */
export function singleLane(root) {
    return [{ frames: [root], row: 0, rows: root.height + 1 }];
}

/** @param {Lane[]} lanes */
function rowsOf(lanes) {
    const last = lanes[lanes.length - 1];
    return last.row + last.rows;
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
