// The spans of a traced profile as frames. Positions are microseconds since the profile began.

/** @import { SpansData } from '../model/data.js' */
import { Frame } from '../flame/frames.js';

/** The function of a span in which its fiber was suspended. */
export const SUSPENDED = -2;
/** Times are whole microseconds. A shorter call is drawn this long, so that zooming in can still reach it. */
const LEAST_US = 0.5;

export class Span extends Frame {
    /** More than 1 for short calls that were joined; 0 for more of a call that is counted elsewhere. */
    calls = 0;
    /** How much of `now` its fiber was suspended. */
    suspended = 0;
    /** @type {Span[]} */
    inner = [];
    /** @type {Frame | null} for a suspension, the innermost call that it is part of */
    within = null;

    /**
     * @param {Span | null} parent
     * @param {number} fn
     * @param {number} lane
     * @param {number} start
     * @param {number} length
     */
    constructor(parent, fn, lane, start, length) {
        super(parent, fn, innerOf);
        this.lane = lane;
        this.x = start;
        this.now = length;
        this.width = Math.max(LEAST_US, length);
    }
}

const innerOf = (/** @type {Frame} */ frame) => /** @type {Span} */ (frame).inner;

/**
 * How long its function ran: without the time in which its fiber was suspended, as in the tables.
 *
 * @param {Frame} frame
 */
export function runningTime(frame) {
    return frame.now - (frame instanceof Span ? frame.suspended : 0);
}

/**
 * The main program, one fiber, or a row of the requests in curl_multi.
 *
 * @typedef {object} Thread
 * @property {number} number 0 for the main program
 * @property {boolean} [hasRequests]
 * @property {Frame[]} frames its outermost calls
 * @property {Span[]} suspensions in time order
 */

/**
 * @param {SpansData} data
 * @param {(fn: number, caller: number) => boolean} isShown the callees of a span that is not shown move up in its place
 * @returns {Thread[]} by number
 */
export function threadsOf(data, isShown) {
    const numbers = [...new Set(data.lane)].sort((a, b) => a - b);
    const laneOf = new Map(numbers.map((number, lane) => [number, lane]));
    /** @type {Thread[]} */
    const threads = numbers.map(number => ({ number, frames: [], suspensions: [] }));
    /** @type {{ fn: number, shown: Span }[][]} each lane's open spans, with the nearest at or above each that is shown */
    const stacks = numbers.map(() => []);

    const spans = data.fn.flatMap((fn, i) => {
        const lane = laneOf.get(data.lane[i]) ?? 0;
        const stack = stacks[lane];
        stack.length = Math.min(stack.length, data.depth[i]);
        const caller = stack.at(-1);
        if (caller && fn !== null && !isShown(fn, caller.fn)) {
            stack.push({ fn, shown: caller.shown });
            return [];
        }
        const parent = caller?.shown ?? null;
        const span = new Span(parent, fn ?? SUSPENDED, lane, data.at_us[i], data.wt[i]);
        span.calls = data.calls[i];
        (parent?.inner ?? threads[lane].frames).push(span);
        if (fn === null) {
            span.suspended = span.now;
            span.within = parent;
            threads[lane].suspensions.push(span);
        }
        stack.push({ fn: span.fn, shown: span });
        return span;
    });
    for (const { parent, height, suspended } of spans.reverse()) {
        if (parent instanceof Span) {
            parent.height = Math.max(parent.height, height + 1);
            parent.suspended += suspended;
        }
    }
    return threads;
}

/**
 * A thread in one row: its outermost calls, cut apart where it was suspended.
 *
 * @param {Thread} thread
 */
export function flatten({ frames, suspensions }) {
    /** @type {Span[]} */
    const pieces = [];
    let next = 0;
    for (const { fn, lane, x, width } of frames) {
        let start = x;
        for (; next < suspensions.length && suspensions[next].x < x + width; next++) {
            const { x: at, now, within } = suspensions[next];
            if (at > start) {
                pieces.push(new Span(null, fn, lane, start, at - start));
            }
            pieces.push(Object.assign(new Span(null, SUSPENDED, lane, at, now), { within }));
            start = at + now;
        }
        if (start < x + width && fn !== SUSPENDED) {
            pieces.push(new Span(null, fn, lane, start, x + width - start));
        }
    }
    return pieces;
}
