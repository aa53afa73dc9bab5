// A flame graph or a timeline to zoom, pan and walk through, with its overview.
// Its owner keeps the state and calls show().

/** @import { Frame } from './frames.js' */
/** @import { Lane, Look, Range, Scene } from './paint.js' */
import { el, fill, onChange } from '../lib/dom.js';
import { onDrag } from '../lib/drag.js';
import { runShortcut } from '../lib/keys.js';
import { keepPlace } from '../lib/place.js';
import { ROW_PX, paintFrames, paintOverview } from './paint.js';

/**
 * @typedef {object} ChartOwner
 * @property {(frame: Frame) => Node[]} describe
 * @property {(frame: Frame) => void} pick
 * @property {(range: Range) => void} move
 * @property {string} label
 * @property {Track[]} [tracks]
 * @property {HTMLElement} [gutter] lies to the left of the frames, and scrolls with them
 */

/**
 * A strip above the frames that shows the same range.
 *
 * @typedef {{ element: HTMLElement, paint: (range: Range, width: number) => void }} Track
 */

const OVERVIEW_PX = 40;
const GLIDE_MS = 180;
/** Closer than this share of the whole, positions lose their precision. */
const CLOSEST = 1e-9;
const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');

export class Chart {
    #canvas = el('canvas', { class: 'frames', tabindex: '0', role: 'application' });
    #extent = el('div', 'extent', this.#canvas);
    #scroller = el('div', { class: 'scroller', tabindex: '-1' }, this.#extent);
    #overview = el('canvas');
    #lens = el('div', 'lens');
    #tooltip = el('div', { class: 'tooltip', role: 'status', hidden: 'hidden' });
    /** @type {Scene | undefined} */
    #scene;
    /** @type {Range} */
    #range = [0, 1];
    /** @type {{ from: Range, since: number } | null} */
    #glide = null;
    /** @type {Frame | null} under the pointer, or where the arrow keys have led */
    #cursor = null;
    #isDue = false;
    #owner;

    /** @param {ChartOwner} owner */
    constructor(owner) {
        this.#owner = owner;
        const overview = el('div', 'overview', this.#overview, this.#lens);
        const tracks = owner.tracks?.map(track => track.element) ?? [];
        this.element = el('div', 'chart', overview, ...tracks, this.#scroller, this.#tooltip);
        this.#canvas.ariaLabel = owner.label;
        fill(this.#scroller, this.#extent, owner.gutter);
        new ResizeObserver(() => this.#schedule()).observe(this.#scroller);
        this.#scroller.addEventListener('scroll', () => this.#schedule());
        keepPlace(this.#scroller, { read: () => this.#place(), write: place => this.#returnTo(place) });

        const canvas = this.#canvas;
        canvas.addEventListener('pointermove', event => {
            this.#point(event.buttons ? null : this.#frameUnder(event), event.clientX, event.clientY);
        });
        canvas.addEventListener('pointerleave', () => this.#point(null));
        canvas.addEventListener('blur', () => this.#point(null));
        canvas.addEventListener('keydown', event => this.#press(event));
        canvas.addEventListener('wheel', event => this.#wheel(event), { passive: false });
        onDrag(
            canvas,
            (dx, dy) => {
                this.#scroller.scrollTop -= dy;
                this.#shift(-dx / canvas.clientWidth);
            },
            event => {
                const frame = this.#frameUnder(event);
                if (frame) {
                    owner.pick(frame);
                }
            },
        );

        /** @param {MouseEvent} event */
        const centre = event => {
            const [from, to] = this.#range;
            const at = (event.offsetX / overview.clientWidth) * (this.#scene?.width ?? 0);
            this.#shift((at - (from + to) / 2) / (to - from));
        };
        onDrag(overview, (_dx, _dy, event) => centre(event), centre);
    }

    /**
     * @param {Scene} scene
     * @param {Range} range
     * @param {Frame} [reveal] is scrolled to, unless there is room below it already
     */
    show(scene, range, reveal) {
        const isSameGraph = scene.lanes === this.#scene?.lanes;
        // A range that went through the URL comes back rounded.
        const hasMoved = range.some((edge, i) => Math.abs(edge - this.#range[i]) > (range[1] - range[0]) / 500);
        if (!isSameGraph || hasMoved) {
            const glides = isSameGraph && !reducedMotion.matches;
            this.#glide = glides ? { from: this.#range, since: performance.now() } : null;
            this.#point(null);
        }
        this.#scene = scene;
        this.#range = range;
        const row = reveal ? this.#rowOf(reveal) : 0;
        const below = (row * ROW_PX - this.#scroller.scrollTop) / this.#scroller.clientHeight;
        if (reveal && (below < 0 || below > 0.6)) {
            this.#scrollTo((row - 3) * ROW_PX);
        }
        this.#schedule();
    }

    get #lanes() {
        return this.#scene?.lanes ?? [];
    }

    /** @param {Frame} frame */
    #rowOf(frame) {
        return this.#lanes[frame.lane].row + frame.depth;
    }

    /** The lane at the top, its rows, and how far it is scrolled. */
    #place() {
        const top = this.#scroller.scrollTop;
        const lane = Math.max(0, this.#lanes.filter(({ row }) => row * ROW_PX <= top).length - 1);
        return [lane, this.#lanes[lane].rows, top - this.#lanes[lane].row * ROW_PX];
    }

    /** @param {number[]} place if the lane has other stacks now, only the lane itself is worth going to */
    #returnTo([lane, rows, offset]) {
        const found = this.#lanes[lane];
        if (found && (found.rows === rows || lane > 0)) {
            this.#scrollTo(found.row * ROW_PX + (found.rows === rows ? offset : 0));
        }
    }

    /** @param {number} top */
    #scrollTo(top) {
        this.#extend(top);
        this.#scroller.scrollTop = top;
    }

    /**
     * Makes room for these rows, and to scroll this far. By `clientHeight`, which is rounded, Firefox would creep up.
     *
     * @param {number} top
     */
    #extend(top, rows = 0) {
        const { height } = this.#scroller.getBoundingClientRect();
        this.#extent.style.height = `${Math.max(rows * ROW_PX, top + height)}px`;
    }

    #schedule() {
        if (!this.#isDue) {
            this.#isDue = true;
            requestAnimationFrame(() => {
                this.#isDue = false;
                this.#draw();
            });
        }
    }

    #drawOverview = onChange((/** @type {Lane[]} */ lanes, /** @type {Look} */ look, /** @type {number} */ width) => {
        paintOverview(this.#overview, { lanes, look, width: this.#scene?.width ?? 0 }, width, OVERVIEW_PX);
    });

    #draw() {
        const { clientHeight: height, scrollTop: top } = this.#scroller;
        const width = this.#extent.clientWidth;
        if (!this.#scene || width === 0) {
            return;
        }
        let range = this.#range;
        const progress = this.#glide ? (performance.now() - this.#glide.since) / GLIDE_MS : 1;
        if (this.#glide && progress < 1) {
            const rest = (1 - progress) ** 4;
            const { from } = this.#glide;
            range = [range[0] + (from[0] - range[0]) * rest, range[1] + (from[1] - range[1]) * rest];
            this.#schedule();
        }
        const { lanes, width: whole, look } = this.#scene;
        const rows = paintFrames(this.#canvas, this.#scene, { range, width, height, top, cursor: this.#cursor });
        this.#extend(top, rows + 1);
        this.#drawOverview(lanes, look, width);
        this.#lens.style.left = `${(width * range[0]) / whole}px`;
        this.#lens.style.width = `${(width * (range[1] - range[0])) / whole}px`;
        this.#lens.hidden = range[1] - range[0] >= whole;
        this.#owner.tracks?.forEach(track => track.paint(range, width));
    }

    /** @param {MouseEvent} event */
    #frameUnder({ offsetX, offsetY }) {
        const [from, to] = this.#range;
        const at = from + ((to - from) * offsetX) / this.#canvas.clientWidth;
        const isAt = (/** @type {Frame} */ frame) => frame.x <= at && at < frame.x + frame.width;
        const row = Math.floor((offsetY + this.#scroller.scrollTop) / ROW_PX);
        const lane = this.#lanes.find(candidate => row < candidate.row + candidate.rows);
        let frame = lane?.frames.find(isAt);
        for (let depth = row - (lane?.row ?? 0); frame && depth > 0; depth--) {
            frame = frame.children.find(isAt);
        }
        return frame ?? null;
    }

    /**
     * Moves the cursor, and puts its tooltip beside a point of the window.
     *
     * @param {Frame | null} frame
     */
    #point(frame, x = 0, y = 0) {
        const tooltip = this.#tooltip;
        if (frame !== this.#cursor) {
            this.#cursor = frame;
            fill(tooltip, ...(frame ? this.#owner.describe(frame) : [])).hidden = !frame;
            this.#canvas.style.cursor = frame ? 'pointer' : '';
            this.#schedule();
        }
        if (frame) {
            const fitsBelow = y + tooltip.offsetHeight + 26 < innerHeight;
            tooltip.style.left = `${Math.max(8, Math.min(x + 12, innerWidth - tooltip.offsetWidth - 8))}px`;
            tooltip.style.top = `${fitsBelow ? y + 18 : y - tooltip.offsetHeight - 18}px`;
        }
    }

    /**
     * Pans by a share of what is in view, and scales it around a point given the same way.
     *
     * @param {number} by
     */
    #shift(by, factor = 1, around = 0.5) {
        const whole = this.#scene?.width ?? 1;
        const [from, to] = this.#range;
        const span = Math.min(whole, Math.max((to - from) * factor, whole * CLOSEST));
        const start = Math.max(0, Math.min(from + (to - from) * (by + around) - span * around, whole - span));
        if (start !== from || span !== to - from) {
            this.#range = [start, start + span];
            this.#glide = null;
            this.#point(null);
            this.#owner.move(this.#range);
        }
    }

    /** @param {WheelEvent} event */
    #wheel(event) {
        const width = this.#canvas.clientWidth;
        if (event.ctrlKey || event.metaKey) {
            this.#shift(0, Math.exp(Math.max(-40, Math.min(40, event.deltaY)) / 100), event.offsetX / width);
            event.preventDefault();
        } else if (Math.abs(event.deltaX) > Math.abs(event.deltaY)) {
            this.#shift(event.deltaX / width);
            event.preventDefault();
        }
    }

    /** @param {KeyboardEvent} event */
    #press(event) {
        const [from, to] = this.#range;
        const inView = (/** @type {Frame} */ frame) => frame.x < to && frame.x + frame.width > from;
        const lanes = this.#lanes;
        /** @type {(candidates: Lane[]) => Frame | undefined} */
        const firstIn = candidates => candidates.find(lane => lane.frames.some(inView))?.frames.find(inView);
        const cursor = this.#cursor ?? firstIn(lanes);
        if (!cursor) {
            return;
        }
        const siblings = cursor.parent?.children ?? lanes[cursor.lane].frames;
        const below = () => cursor.children.find(inView) ?? firstIn(lanes.slice(cursor.lane + 1));
        const beside = (/** @type {number} */ step) =>
            event.shiftKey ? this.#shift(step / 5) : this.#walkTo(siblings[siblings.indexOf(cursor) + step]);
        runShortcut(event, {
            ArrowDown: () => this.#walkTo(this.#cursor ? below() : cursor),
            ArrowUp: () => this.#walkTo(cursor.parent ?? firstIn(lanes.slice(0, cursor.lane).reverse())),
            ArrowLeft: () => beside(-1),
            ArrowRight: () => beside(1),
            Enter: () => {
                this.#owner.pick(cursor);
                this.#walkTo(cursor);
            },
            '+': () => this.#shift(0, 0.6),
            '=': () => this.#shift(0, 0.6),
            '-': () => this.#shift(0, 1 / 0.6),
        });
    }

    /** @param {Frame | null | undefined} frame */
    #walkTo(frame) {
        if (!frame) {
            return;
        }
        const span = this.#range[1] - this.#range[0];
        const share = () => (frame.x - this.#range[0]) / span;
        if (share() >= 1 || share() + frame.width / span <= 0) {
            this.#shift(share());
        }
        const { scrollTop, clientHeight } = this.#scroller;
        const y = this.#rowOf(frame) * ROW_PX;
        this.#scrollTo(Math.max(Math.min(scrollTop, y), y + 2 * ROW_PX - clientHeight));
        const box = this.#extent.getBoundingClientRect();
        this.#point(frame, box.left + Math.max(0, share()) * box.width, box.top + y + 10);
    }
}

/**
 * A range as the URL holds it: in shares of the whole.
 *
 * @param {Range} range
 * @param {number} whole
 */
export function writeRange([from, to], whole) {
    return to - from >= whole ? '0_1' : [from, to].map(at => Number((at / whole).toFixed(12))).join('_');
}

/**
 * @param {string} text
 * @param {number} whole
 * @param {{ x: number, width: number }} fallback is the range if the text gives none
 * @returns {Range}
 */
export function readRange(text, whole, fallback) {
    const [from, to] = text.split('_').map(Number);
    const isValid = from >= 0 && from < to && to <= 1;
    return isValid ? [from * whole, to * whole] : [fallback.x, fallback.x + fallback.width];
}
