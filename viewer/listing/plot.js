// Durations over time: a dot for each profile, which opens it.

/** @import { Entry, Group } from './data.js' */
import { el, fill } from '../lib/dom.js';
import { SVG } from '../lib/drawing.js';
import { amount, moment } from '../lib/format.js';
import { durationAxis, timeAxis } from './axes.js';
import { reportUrl } from './data.js';
import { seriesClass } from './frame.js';

const MARGIN = { left: 72, right: 96, top: 8, bottom: 24 };
const TICK_PX = 130;
const LABEL_PX = 13;
/** Of the dots within a square of this size only the slowest is drawn, so their number is bounded. */
const CELL_PX = 3;
const HINT = 'A dot opens its profile. A ring is a run that failed.';

export function plot() {
    const caption = el('p', 'muted', HINT);
    const drawing = shape('svg', { 'aria-hidden': 'true' });
    const heading = el('header', '', el('h2', '', 'Durations over time'), caption);
    const element = el('section', { class: 'plot', 'aria-label': 'Durations over time' }, heading, drawing);
    /** @type {Entry[]} slowest first */
    let entries = [];
    /** @type {Group | undefined} */
    let only;

    const draw = () => {
        const { width, height } = drawing.getBoundingClientRect();
        drawing.replaceChildren(entries.length > 0 && width > 0 ? contents(entries, only, width, height) : '');
    };
    new ResizeObserver(draw).observe(element);
    drawing.addEventListener('pointerover', ({ target }) => {
        fill(caption, /** @type {Element} */ (target).closest('a')?.getAttribute('data-caption') ?? HINT);
    });

    /**
     * @param {Entry[]} shown
     * @param {Group} [group] if they are all of one, whose percentiles then show
     */
    const show = (shown, group) => {
        entries = shown.filter(entry => entry.wt !== null).sort((a, b) => Number(b.wt) - Number(a.wt));
        only = group;
        element.hidden = entries.length === 0;
        draw();
    };
    return { element, show };
}

/**
 * @param {Entry[]} entries slowest first
 * @param {Group | undefined} group
 * @param {number} width
 * @param {number} height
 */
function contents(entries, group, width, height) {
    const [left, right, bottom] = [MARGIN.left, width - MARGIN.right, height - MARGIN.bottom];
    const times = timeAxis(
        entries.map(entry => entry.time),
        Math.max(2, (right - left) / TICK_PX),
    );
    const durations = durationAxis(entries.map(entry => Number(entry.wt)));
    const x = (/** @type {number} */ time) => left + times.at(time) * (right - left);
    const y = (/** @type {number} */ duration) => bottom - durations.at(duration) * (bottom - MARGIN.top);
    /** @type {(value: number, kind: string) => SVGElement} */
    const level = (value, kind) => shape('line', { class: kind, x1: left, x2: right, y1: y(value), y2: y(value) });

    const all = shape('g', {});
    for (const { value, label } of durations.ticks) {
        all.append(level(value, 'grid'), shape('text', { x: left - 8, y: y(value), 'text-anchor': 'end' }, label));
    }
    for (const { value, label } of times.ticks) {
        all.append(shape('text', { x: x(value), y: bottom + 14, 'text-anchor': 'middle' }, label));
    }
    if (group && group.p50 !== null && group.p95 !== null) {
        const [p50, p95] = [y(group.p50), Math.min(y(group.p95), y(group.p50) - LABEL_PX)];
        all.append(
            level(group.p50, 'percentile'),
            level(group.p95, 'percentile'),
            shape('text', { x: right + 8, y: p50 }, `p50 ${amount(group.p50, 'time')}`),
            shape('text', { x: right + 8, y: p95 }, `p95 ${amount(group.p95, 'time')}`),
        );
    }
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
    all.append(dots);
    return all;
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
    const kind = `${seriesClass(Number(entry.group))}${failure === null ? '' : ' failed'}`;
    const circle = shape('circle', { class: kind, cx, cy, r: 3.5 });
    return shape('a', { href: reportUrl([id]), tabindex: -1, 'data-caption': label }, circle);
}

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {Node | string} [child]
 */
function shape(tag, attributes, child) {
    const element = document.createElementNS(SVG, tag);
    Object.entries(attributes).forEach(([name, value]) => element.setAttribute(name, String(value)));
    return fill(element, child);
}
