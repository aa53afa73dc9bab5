// How frames look and what their tooltips say, in the flame graph and the timeline alike.

/** @import { Frame } from '../flame/frames.js' */
/** @import { Look } from '../flame/paint.js' */
/** @import { Child } from '../lib/dom.js' */
/** @import { Report } from '../model/report.js' */
import { EVERYTHING } from '../flame/frames.js';
import { el, facts, wrappable } from '../lib/dom.js';
import { boxColor, changeColor } from '../model/groups.js';
import { mark } from './cells.js';

const EVERYTHING_NAME = 'All functions, by self cost';

/**
 * @param {Report} report
 * @param {string} search
 * @param {string} selection
 * @param {boolean} dark
 * @returns {Look}
 */
export function frameLook(report, search, selection, dark) {
    const matches = report.matches(search);
    const selected = report.find(selection);
    /** @type {string[]} */
    const colors = [];
    /** @type {string[][]} */
    const labels = [];
    return {
        color({ fn, now, was }) {
            if (report.isDiff || fn === EVERYTHING) {
                return changeColor(
                    report.isDiff ? (now - was) / (Math.max(Math.abs(now), Math.abs(was)) || 1) : 0,
                    dark,
                );
            }
            return (colors[fn] ??= boxColor(report.groupOf[fn], fn, dark));
        },
        isFaded: ({ fn }) => matches !== null && !matches[fn],
        isMarked: ({ fn }) => fn === selected,
        labels: ({ fn }) => (fn === EVERYTHING ? [EVERYTHING_NAME] : (labels[fn] ??= report.shorterNames(fn))),
    };
}

/**
 * @param {Report} report
 * @param {Frame} frame
 * @param {([string, Child] | false)[]} figures
 */
export function frameTooltip(report, { fn }, figures) {
    return fn === EVERYTHING
        ? [el('b', '', EVERYTHING_NAME), facts(figures)]
        : [
              el('b', 'clamped', mark(report.groupOf[fn]), ...wrappable(report.label(fn))),
              el('p', 'muted', ...wrappable(report.place(fn))),
              facts(figures),
          ];
}

/** @param {Report} report */
export function frameLegend(report) {
    if (report.isDiff) {
        return el('div', 'legend', el('span', '', 'Better', el('i', 'scale'), 'Worse'));
    }
    let previous = '';
    return el(
        'div',
        'legend',
        ...report.groups.map(group => {
            const [vendor, ...rest] = group.label.split('\\');
            const label = vendor === previous && rest.length > 0 ? ['…', ...rest].join('\\') : group.label;
            previous = vendor;
            return el('span', { title: group.label }, mark(group), label);
        }),
    );
}
