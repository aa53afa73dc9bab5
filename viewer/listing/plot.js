// Durations over time, with the releases marked: the counters' hours, or a dot for each profile.

/** @import { Entry, Group, Release } from './data.js' */
import { el, fill } from '../lib/dom.js';
import { amount, moment } from '../lib/format.js';
import { durationAxis, timeAxis } from './axes.js';
import { HOUR_S, reportUrl } from './data.js';
import { seriesClass, shape } from './frame.js';
import { hourLines, releaseMarks } from './history.js';

/**
 * @typedef {object} Plotted
 * @property {Entry[]} entries
 * @property {Group | undefined} group if they are all of one, whose percentiles then show
 * @property {Release[]} releases
 * @property {boolean} isHistory whether to draw their hours, and not the entries
 * @property {number} hour the start of the chosen one
 */

/**
 * @typedef {{ x: (time: number) => number, y: (duration: number) => number, left: number, right: number, top: number,
 *     bottom: number }} Scales
 */

const MARGIN = { left: 72, right: 96, top: 18, bottom: 24 };
const TICK_PX = 130;
const LABEL_PX = 13;
/** Of the dots within a square of this size only the slowest is drawn, so their number is bounded. */
const CELL_PX = 3;
const DOTS_HINT = 'A dot opens its profile. A ring is a run that failed.';
const HISTORY_HINT =
    'Every counted request, by the hour. A click chooses an hour, or compares a release with the one before.';

/** @param {(start: string) => void} onHour */
export function plot(onHour) {
    const caption = el('p', 'muted');
    const drawing = shape('svg', { 'aria-hidden': 'true' });
    const heading = el('header', '', el('h2', '', 'Durations over time'), caption);
    const element = el('section', { class: 'plot', 'aria-label': 'Durations over time' }, heading, drawing);
    /** @type {Plotted | undefined} with the entries slowest first */
    let plotted;
    const hint = () => (plotted?.isHistory ? HISTORY_HINT : DOTS_HINT);
    /** @type {(event: Event, name: string) => string | null | undefined} */
    const attribute = ({ target }, name) => /** @type {Element} */ (target).closest(`[${name}]`)?.getAttribute(name);

    const draw = () => {
        const { width, height } = drawing.getBoundingClientRect();
        drawing.replaceChildren(...(plotted && width > 0 ? contents(plotted, width, height) : []));
    };
    new ResizeObserver(draw).observe(element);
    drawing.addEventListener('pointerover', event => fill(caption, attribute(event, 'data-caption') ?? hint()));
    drawing.addEventListener('click', event => {
        const start = attribute(event, 'data-hour');
        if (start) {
            onHour(start);
        }
    });

    const show = (/** @type {Plotted} */ next) => {
        const entries = next.entries.filter(entry => entry.wt !== null).sort((a, b) => Number(b.wt) - Number(a.wt));
        plotted = { ...next, entries };
        element.hidden = entries.length === 0 && !next.isHistory;
        fill(caption, hint());
        draw();
    };
    return { element, show };
}

/**
 * @param {Plotted} plotted
 * @param {number} width
 * @param {number} height
 */
function contents({ entries, group, releases, isHistory, hour }, width, height) {
    const [left, right, top, bottom] = [MARGIN.left, width - MARGIN.right, MARGIN.top, height - MARGIN.bottom];
    const hours = releases.flatMap(release => release.hours);
    const times = timeAxis(
        isHistory ? hours.flatMap(({ start }) => [start, start + HOUR_S]) : entries.map(entry => entry.time),
        Math.max(2, (right - left) / TICK_PX),
    );
    const durations = durationAxis(
        isHistory ? hours.flatMap(({ p50, p95 }) => [p50, p95]) : entries.map(entry => Number(entry.wt)),
    );
    const x = (/** @type {number} */ time) => left + times.at(time) * (right - left);
    const y = (/** @type {number} */ duration) => bottom - durations.at(duration) * (bottom - top);
    const scales = { x, y, left, right, top, bottom };
    /** @type {(value: number, kind: string) => SVGElement} */
    const level = (value, kind) => shape('line', { class: kind, x1: left, x2: right, y1: y(value), y2: y(value) });

    const all = shape('g', {});
    for (const { value, label } of durations.ticks) {
        all.append(level(value, 'grid'), shape('text', { x: left - 8, y: y(value), 'text-anchor': 'end' }, label));
    }
    for (const { value, label } of times.ticks) {
        all.append(shape('text', { x: x(value), y: bottom + 14, 'text-anchor': 'middle' }, label));
    }
    const last = isHistory ? hours.reduce((a, b) => (a.time > b.time ? a : b)) : group;
    const [p50, p95] = [last?.p50, last?.p95];
    // The counters' percentiles may lie beyond the few profiles that were kept.
    if (p50 && p95 && y(p50) <= bottom && y(p95) >= top) {
        all.append(
            ...(isHistory ? [] : [level(p50, 'percentile'), level(p95, 'percentile')]),
            shape('text', { x: right + 8, y: y(p50) }, `p50 ${amount(p50, 'time')}`),
            shape('text', { x: right + 8, y: Math.min(y(p95), y(p50) - LABEL_PX) }, `p95 ${amount(p95, 'time')}`),
        );
    }
    const marks = releaseMarks(releases, scales);
    return isHistory ? [all, ...hourLines(releases, hour, scales), marks] : [all, marks, dotsOf(entries, scales)];
}

/**
 * @param {Entry[]} entries slowest first
 * @param {Scales} scales
 */
function dotsOf(entries, { x, y }) {
    const dots = shape('g', {});
    const taken = new Set();
    for (const entry of entries) {
        const [cx, cy] = [x(entry.time), y(Number(entry.wt))];
        const cell = [Math.round(cx / CELL_PX), Math.round(cy / CELL_PX), entry.failure === null].join();
        if (!taken.has(cell)) {
            taken.add(cell);
            dots.prepend(dot(entry, cx, cy));
        }
    }
    return dots;
}

/**
 * Keyboards and screen readers pass it by: the list has the same links.
 *
 * @param {Entry} entry
 * @param {number} cx
 * @param {number} cy
 */
function dot(entry, cx, cy) {
    const { id, subject, file, wt, failure, time, tags } = entry;
    const label = [amount(Number(wt), 'time'), failure, subject || file, moment(time), tags]
        .filter(Boolean)
        .join(' · ');
    const kind = `${seriesClass(entry.group)}${failure === null ? '' : ' failed'}`;
    const circle = shape('circle', { class: kind, cx, cy, r: 3.5 });
    return shape('a', { href: reportUrl([id]), tabindex: -1, 'data-caption': label }, circle);
}
