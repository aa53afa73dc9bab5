// What ran when: a lane of spans for the main program and for each fiber, under the memory curve.

/** @import { Frame } from '../flame/frames.js' */
/** @import { Lane, Look, Range } from '../flame/paint.js' */
/** @import { TimelineData } from '../model/data.js' */
/** @import { Report } from '../model/report.js' */
/** @import { Thread } from '../timeline/spans.js' */
/** @import { Page, State, View } from './state.js' */
import { Chart, readRange, writeRange } from '../flame/chart.js';
import { button, el, facts, fill, onChange } from '../lib/dom.js';
import { amount, counted } from '../lib/format.js';
import { isDark } from '../lib/theme.js';
import { sums } from '../model/figures.js';
import { isCode, isFile } from '../model/names.js';
import { Lanes, titleOf } from '../timeline/lanes.js';
import { callsOf, suspendedIn, suspensionLength, timelineLook } from '../timeline/look.js';
import { matchingFrames } from '../timeline/matches.js';
import { sampledRoot } from '../timeline/samples.js';
import { SUSPENDED, queryOf, runningTime, threadsOf } from '../timeline/spans.js';
import { memoryTrack, rulerTrack } from '../timeline/tracks.js';
import { frameLegend, frameLook, frameTooltip } from './frames.js';

/** A run ends up to one interval after its last sample, which is no sign that any were dropped. */
const COMPLETE_SHARE = 0.9;
/** A match that is stepped to gets this many times its own length on each side. */
const MATCH_MARGIN = 2;
const PEAK_MARGIN = 0.25;
/** Matches that have this share of their functions' time lack nothing but what rounding took. */
const ALL_SHOWN_SHARE = 0.99;

/**
 * Whether a call is left once libraries are hidden: the user's code, what that calls directly, and the named frames.
 *
 * @param {Report} report
 * @param {number} fn
 * @param {number} caller
 */
function isOutsideLibraries(report, fn, caller) {
    const kind = report.kinds[fn];
    return report.isApplication(fn) || report.isApplication(caller) || !(isCode(kind) || isFile(kind));
}

/**
 * @param {Page} page
 * @returns {View}
 */
export function timelineView({ report, fragment }) {
    const timeline = /** @type {TimelineData} */ (report.data.timeline);
    const isTraced = 'spans' in timeline;
    /** @type {(fn: number, caller: number) => boolean} */
    const isShown = (fn, caller) => !report.isOwnOnly || isOutsideLibraries(report, fn, caller);
    /** Samples name the nodes of the tree of all code. */
    const { tree } = report.all;
    /** @type {Thread[]} */
    const threads = isTraced
        ? threadsOf(report, timeline.spans, isShown)
        : [{ number: 0, frames: [sampledRoot(tree, timeline.samples, isShown)], suspensions: [] }];
    for (const thread of threads) {
        thread.hasRequests = thread.number > 0 && report.kinds[thread.frames[0]?.fn] === 'http';
    }
    const hasFibers = threads.some(thread => thread.number > 0 && !thread.hasRequests);
    const whole = threads.flatMap(thread => thread.frames).reduce((end, { x, width }) => Math.max(end, x + width), 1);
    /** @type {{ lanes: Lane[], look: Look, range: Range, matches: Frame[], current?: Frame }} */
    const shown = Object.create(null);

    const timeOf = (/** @type {Range} */ [from, to]) => writeRange([Math.max(0, from), Math.min(whole, to)], whole);
    const around = (/** @type {Range} */ [from, to], margin = MATCH_MARGIN) =>
        timeOf([from - (to - from) * margin, to + (to - from) * margin]);
    /** What there is to step through while nothing is searched for or selected. */
    const suspensions = threads.flatMap(thread => thread.suspensions).sort((a, b) => b.now - a.now);
    const memory = isTraced && timeline.memory.bytes.length > 0 && memoryTrack(timeline.memory, timeline.spans);
    const lanes = new Lanes(report, threads, choice => fragment.go({ lanes: choice }));
    const chart = new Chart({
        label: 'Timeline',
        gutter: lanes.gutter,
        tracks: [
            ...(memory ? [memory] : []),
            rulerTrack(
                () => (shown.matches === suspensions ? [] : shown.matches),
                range => fragment.go({ time: timeOf(range) }),
            ),
        ],
        describe: frame => describe(report, frame, threads),
        pick(frame) {
            if (frame.fn === SUSPENDED) {
                goTo(
                    suspensions,
                    suspensions.findIndex(({ lane, x }) => lane === frame.lane && x === frame.x),
                );
                return;
            }
            const isRoot = frame.width >= whole && frame.lane === 0 && !frame.parent;
            fragment.go({
                time: isRoot ? '' : timeOf(extentOf(frame)),
                fn: isRoot ? '' : report.names[frame.fn],
                lanes: lanes.opened(frame.lane),
                match: '',
            });
        },
        move: range => fragment.adjust({ time: timeOf(range) }),
    });

    /** @type {(matches: Frame[], index: number) => void} */
    const goTo = (matches, index) => {
        const frame = matches[index];
        // A function's figures leave its suspensions out, so its panel would not be about this one.
        const alone = matches === suspensions ? { fn: '', search: '' } : {};
        const match = `${index}_${frame.x}`;
        fragment.go({ time: around(extentOf(frame)), lanes: lanes.opened(frame.lane), match, ...alone });
    };
    const step = (/** @type {number} */ by) => {
        const { matches, current } = shown;
        const firstInView = matches === suspensions ? 0 : matches.findIndex(frame => frame.x >= shown.range[0]);
        const next = current ? matches.indexOf(current) + by : Math.max(0, firstInView) + Math.min(0, by);
        if (matches.length > 0) {
            goTo(matches, (next + matches.length) % matches.length);
        }
    };
    /** @type {Frame | undefined} */
    let reveal;
    const goToPeak = (/** @type {Range} */ range) => {
        const middle = (range[0] + range[1]) / 2;
        const isThen = (/** @type {Frame} */ { fn, x, width }) =>
            fn !== SUSPENDED && x <= middle && middle <= x + width;
        for (let frame = threads[0].frames.find(isThen); frame; frame = frame.children.find(isThen)) {
            reveal = frame;
        }
        fragment.go({
            time: around([range[0], Math.max(range[1], range[0] + 1)], PEAK_MARGIN),
            lanes: lanes.opened(0),
        });
    };
    const matched = el('p', { class: 'matched', role: 'status' });
    const steps = el(
        'div',
        'segments',
        button('‹', () => step(-1), { 'aria-label': 'Previous match', title: 'Previous ( N )' }),
        button('›', () => step(1), { 'aria-label': 'Next match', title: 'Next ( n )' }),
    );
    const reset = button('Reset zoom', () => fragment.go({ time: '' }), 'plain');

    const layOut = onChange((/** @type {string} */ choice) => {
        shown.lanes = lanes.layOut(choice);
    });
    const restyle = onChange(
        (/** @type {string} */ search, /** @type {string} */ selection, /** @type {boolean} */ dark) => {
            const look = timelineLook(report, frameLook(report, search, selection, dark));
            shown.look = { ...look, isMarked: frame => frame === shown.current || look.isMarked(frame) };
        },
    );
    let tally = '';
    const match = onChange((/** @type {string} */ search, /** @type {number | undefined} */ selected) => {
        const found = report.matches(search);
        // The wait for several requests at once lies within their own spans.
        const hasRequests = threads.some(thread => thread.hasRequests && thread.frames.some(({ fn }) => found?.[fn]));
        const wait = hasRequests ? report.find('http::{concurrent}') : undefined;
        const isWanted = (/** @type {number} */ fn) => (found ? found[fn] === true && fn !== wait : fn === selected);
        const isAsked = found !== null || selected !== undefined;
        shown.matches = isAsked ? matchingFrames(tree, threads, isWanted) : suspensions;
        tally = isAsked ? tallyOf(shown.matches, totalOf(report.all, isWanted)) : '';
    });
    const update = (/** @type {State} */ state) => {
        layOut(state.lanes);
        restyle(state.search, state.fn, isDark());
        match(state.search, state.search ? undefined : report.find(state.fn));
        const [index, at] = state.match.split('_').map(Number);
        const current = shown.matches[index]?.x === at ? shown.matches[index] : undefined;
        reveal ??= current === shown.current ? undefined : current;
        shown.current = current;
        shown.range = readRange(state.time, whole, { x: 0, width: whole });
        reset.hidden = shown.range[1] - shown.range[0] >= whole;
        const isWaits = shown.matches === suspensions;
        steps.hidden = isWaits ? !current : shown.matches.length === 0;
        fill(
            matched,
            current && `${amount(index + 1, 'count')} of `,
            current && isWaits
                ? `${counted(suspensions.length, 'suspension')}, longest first: ${suspensionLength(report, current)}`
                : tally,
        );
        chart.show({ lanes: shown.lanes, width: whole, look: shown.look }, shown.range, reveal);
        reveal = undefined;
    };

    const hint = isTraced ? tracedHint(timeline.completeFrom, report.isOwnOnly, hasFibers) : sampledHint(report, whole);
    const toolbar = el(
        'div',
        'toolbar',
        hasFibers &&
            el(
                'div',
                'segments',
                button('Expand all', () => fragment.go({ lanes: 'all' })),
                button('Collapse all', () => fragment.go({ lanes: 'none' })),
            ),
        memory && button('Memory peak', () => goToPeak(memory.peak), 'plain'),
        suspensions.length > 0 && button('Longest suspension', () => goTo(suspensions, 0), 'plain'),
        reset,
        el('p', { class: 'muted', title: hint }, hint),
        el('div', 'steps', matched, steps),
    );
    const keys = { n: () => step(1), N: () => step(-1) };
    return { element: el('div', 'stage', toolbar, chart.element, frameLegend(report)), update, keys };
}

/**
 * @param {Report} report
 * @param {Frame} frame
 * @param {Thread[]} threads
 */
function describe(report, frame, threads) {
    const parts = queryOf(frame)?.steps ?? [frame];
    const length = parts.reduce((sum, part) => sum + part.now, 0);
    /** @type {([string, string] | false)[]} */
    const figures = [
        ['Began at', amount(parts[0].x, 'time')],
        ['Lasted', length === 0 ? 'under 1 µs' : amount(length, 'time')],
    ];
    const thread = threads[frame.lane];
    if (frame.fn === SUSPENDED) {
        const fn = suspendedIn(report, frame);
        return [
            el('b', '', `${titleOf(thread)} is suspended`),
            facts([
                figures[0],
                ['Lasted', suspensionLength(report, frame)],
                fn !== undefined && ['In', report.names[fn]],
            ]),
        ];
    }
    const suspended = length - runningTime(frame);
    return frameTooltip(report, frame, [
        ...figures,
        suspended > 0 && ['Suspended', `at least ${amount(suspended, 'time')} of that`],
        parts.length > 1 && ['Steps', `${amount(parts.length, 'count')}, with preparing and fetching`],
        callsOf(frame) > 1 && ['Calls', `${amount(callsOf(frame), 'count')}, joined`],
        thread.number > 0 && ['Lane', titleOf(thread)],
    ]);
}

/**
 * From its start to its end; for a query, over all its steps.
 *
 * @param {Frame} frame
 * @returns {Range}
 */
function extentOf(frame) {
    const parts = queryOf(frame)?.steps ?? [frame];
    const last = parts[parts.length - 1];
    return [parts[0].x, last.x + last.width];
}

/**
 * The wall time of the wanted functions in the whole profile, each moment counted once.
 *
 * @param {Report} report
 * @param {(fn: number) => boolean} isWanted
 */
function totalOf({ listed, functions, tree }, isWanted) {
    const wanted = listed.filter(isWanted);
    // The tree may be an estimate, which a single function's figure never is.
    return wanted.length === 1
        ? functions.of('wt').now[wanted[0]]
        : sums(tree.figures.of('wt'), [tree.outermost(isWanted)]).now[0];
}

/**
 * @param {Frame[]} matches
 * @param {number} total
 */
function tallyOf(matches, total) {
    const time = matches.reduce((sum, frame) => sum + runningTime(frame), 0);
    // Each span is rounded to whole microseconds.
    const isPartial = time + matches.length < total * ALL_SHOWN_SHARE;
    const rest = isPartial ? ` of ${amount(total, 'time')}; the rest is not drawn` : '';
    return matches.length > 0 || isPartial
        ? `${counted(matches.length, 'span')}, ${amount(time, 'time')}${rest}`
        : 'No span matches';
}

/**
 * @param {number} completeFrom in microseconds
 * @param {boolean} isOwnOnly
 * @param {boolean} hasFibers
 */
function tracedHint(completeFrom, isOwnOnly, hasFibers) {
    const shorter = hasFibers ? 'calls and suspensions' : 'ones';
    const shown = isOwnOnly ? 'is shown, except within libraries' : 'is shown';
    return completeFrom > 0
        ? `Every call of ${amount(completeFrom, 'time')} or longer ${shown}. Shorter ${shorter} may be joined or left out.`
        : `Every call ${shown}.`;
}

/**
 * @param {Report} report
 * @param {number} end when the last sample was taken
 */
function sampledHint(report, end) {
    const wall = report.whole(report.metric('wt')).now;
    const reach =
        end < wall * COMPLETE_SHARE ? `, for the first ${amount(end, 'time')} of ${amount(wall, 'time')}` : '';
    return `Samples in time order${reach}. Short calls may be missed, and calls in a row may show as one.`;
}
