// The spans of a traced profile as frames. Positions are microseconds since the profile began.

/** @import { SpansData } from '../model/data.js' */
/** @import { Report } from '../model/report.js' */
import { Frame } from '../flame/frames.js';

/** The function of a span in which its fiber was suspended. */
export const SUSPENDED = -2;
/** Times are whole microseconds. A shorter call is drawn this long, so that zooming in can still reach it. */
const LEAST_US = 0.5;
const STATEMENTS = ['sql', 'http', 'redis'];

/**
 * One run of a statement, or several that were joined, with its preparing and fetching.
 *
 * @typedef {{ box: Span, steps: Span[], calls: number }} Query `box` is its longest step, which stands for it
 */

export class Span extends Frame {
    /** More than 1 for short calls that were joined; 0 for more of a call that is counted elsewhere. */
    calls = 0;
    /** How much of `now` its fiber was suspended. */
    suspended = 0;
    /** @type {Span[]} */
    inner = [];
    /** @type {Frame | null} for a suspension, the innermost call that it is part of */
    within = null;
    /** @type {Query | null} the run of a statement that it is a step of */
    query = null;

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
 * How long its function ran: without the time in which its fiber was suspended, as in the tables. For a query,
 * that of all its steps.
 *
 * @param {Frame} frame
 */
export function runningTime(frame) {
    const steps = queryOf(frame)?.steps ?? [frame];
    return steps.reduce((sum, step) => sum + step.now - (step instanceof Span ? step.suspended : 0), 0);
}

/** @param {Frame} frame */
export function queryOf(frame) {
    return frame instanceof Span ? frame.query : null;
}

/**
 * Whether it is a step of a query that another step stands for.
 *
 * @param {Frame} frame
 */
export function isMinorStep(frame) {
    return (queryOf(frame)?.box ?? frame) !== frame;
}

/**
 * Gives each run of a statement its other steps, which have no calls: a `prepare` before it, and what follows it.
 *
 * @param {{ span: Span, isPreparing: boolean }[]} steps by start
 */
function joinSteps(steps) {
    /** @type {Map<string, { query?: Query, prepared: Span[] }>} */
    const statements = new Map();
    for (const { span, isPreparing } of steps) {
        const key = `${span.lane} ${span.fn}`;
        const statement = statements.get(key) ?? { prepared: [] };
        statements.set(key, statement);
        if (span.calls > 0) {
            statement.query = { box: span, steps: [], calls: span.calls };
        }
        const { query, prepared } = statement;
        if (!query || (isPreparing && span.calls === 0)) {
            prepared.push(span);
            continue;
        }
        for (const step of [...(span.calls > 0 ? prepared.splice(0) : []), span]) {
            step.query = query;
            query.steps.push(step);
            query.box = step.now > query.box.now ? step : query.box;
        }
    }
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
 * @param {Report} report
 * @param {SpansData} data
 * @param {(fn: number, caller: number) => boolean} isShown the callees of a span that is not shown move up in its place
 * @returns {Thread[]} by number
 */
export function threadsOf(report, data, isShown) {
    const numbers = [...new Set(data.lane)].sort((a, b) => a - b);
    const laneOf = new Map(numbers.map((number, lane) => [number, lane]));
    /** @type {Thread[]} */
    const threads = numbers.map(number => ({ number, frames: [], suspensions: [] }));
    /** @type {{ fn: number, shown: Span }[][]} each lane's open spans, with the nearest at or above each that is shown */
    const stacks = numbers.map(() => []);
    /** @type {Parameters<typeof joinSteps>[0]} */
    const steps = [];
    // A request in curl_multi has a lane of its own, and the program's waits for it are not its steps.
    const outermost = new Set(data.fn.filter((_, i) => data.depth[i] === 0));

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
        } else if (caller && STATEMENTS.includes(report.kinds[fn]) && !outermost.has(fn)) {
            steps.push({ span, isPreparing: /prepare$/i.test(report.names[caller.fn]) });
        }
        stack.push({ fn: span.fn, shown: span });
        return span;
    });
    joinSteps(steps);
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
