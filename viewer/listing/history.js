// What the plot draws of the counters: each hour's percentiles, and where the releases begin.

/** @import { Hour, Release } from './data.js' */
/** @import { Scales } from './plot.js' */
import { amount, counted, moment } from '../lib/format.js';
import { HOUR_S, hourName } from './data.js';
import { shape } from './frame.js';

/** Over less time, single profiles say more. */
const LEAST_HOURS = 3;
const LETTER_PX = 6.5;
const LONGEST_NAME = 24;
/** With less room for an hour than this, only those that no line joins get a dot. */
const DOT_PX = 8;

/** @param {Release[]} releases */
export function hasHistory(releases) {
    return new Set(releases.flatMap(release => release.hours.map(hour => hour.start))).size >= LEAST_HOURS;
}

/**
 * Two lines for each release, broken where there was no request, and a strip to click for each hour.
 *
 * @param {Release[]} releases
 * @param {number} chosen the start of an hour
 * @param {Scales} scales
 */
export function hourLines(releases, chosen, { x, y, top, bottom }) {
    const [strips, lines] = [shape('g', {}), shape('g', { class: 'lines' })];
    const width = x(HOUR_S) - x(0);
    /** @type {Map<number, string[]>} */
    const captions = new Map();
    for (const { name, hours } of releases) {
        const joins = (/** @type {number} */ i) => hours[i]?.start - hours[i - 1]?.start === HOUR_S;
        for (const key of /** @type {const} */ (['p50', 'p95'])) {
            const points = hours.map((hour, i) => `${joins(i) ? 'L' : 'M'}${x(hour.time)} ${y(hour[key])}`);
            const marked = hours.filter((_, i) => width >= DOT_PX || !(joins(i) || joins(i + 1)));
            const dots = marked.map(hour => `M${x(hour.time)} ${y(hour[key])}h0`);
            lines.append(shape('path', { class: key, d: points.join('') }));
            lines.append(shape('path', { class: `${key} points`, d: dots.join('') }));
        }
        hours.forEach(hour => captions.set(hour.start, [...(captions.get(hour.start) ?? []), described(hour, name)]));
    }
    for (const [start, texts] of captions) {
        const caption = `${hourName(start)} · ${texts.join('; ')}`;
        const place = { x: x(start), y: top, width, height: bottom - top };
        const kind = start === chosen ? 'hour chosen' : 'hour';
        strips.append(shape('rect', { class: kind, ...place, 'data-hour': start, 'data-caption': caption }));
    }
    return [strips, lines];
}

/**
 * A mark opens the comparison with the release before. Where names would overlap, the later one shows.
 *
 * @param {Release[]} releases oldest first
 * @param {Scales} scales
 */
export function releaseMarks(releases, { x, left, right, top, bottom }) {
    const named = releases.filter(release => release.id !== '');
    const marks = shape('g', {});
    let free = Infinity;
    for (const [i, release] of [...named.entries()].reverse()) {
        const at = x(release.since);
        if (at < left || at > right) {
            continue;
        }
        const caption = `${release.name} since ${moment(release.since)}`;
        const attributes = { class: 'release', tabindex: -1, 'data-release': release.name, 'data-caption': caption };
        const link = i > 0 && {
            href: `/releases?after=${release.id}`,
            'data-caption': `${caption} · A click compares it with the one that it replaced.`,
        };
        const mark = shape(link ? 'a' : 'g', { ...attributes, ...link });
        const label = release.name.length > LONGEST_NAME ? `${release.name.slice(0, LONGEST_NAME)}…` : release.name;
        mark.append(shape('line', { x1: at, x2: at, y1: top, y2: bottom }));
        mark.append(shape('path', { d: `M${at - 5} ${top - 13}h10l-5 11z` }));
        if (at + 12 + label.length * LETTER_PX < free) {
            mark.append(shape('text', { x: at + 8, y: top - 8 }, label));
        }
        free = at;
        marks.append(mark);
    }
    return marks;
}

/**
 * @param {Hour} hour
 * @param {string} release
 */
function described({ requests, failed, p50, p95 }, release) {
    const figures = [counted(requests, 'request'), `p50 ${amount(p50, 'time')}`, `p95 ${amount(p95, 'time')}`];
    return (
        (release && `${release}: `) +
        [...figures, ...(failed > 0 ? [`${amount(failed, 'count')} failed`] : [])].join(', ')
    );
}
