// Merging and comparing the profiles that are ticked.

/** @import { Entry, Listing } from './data.js' */
/** @import { Memory } from './memory.js' */
import { button, el, fill, onChange } from '../lib/dom.js';
import { amount, counted } from '../lib/format.js';
import { idsOf, reportUrl } from './data.js';

/** @type {[string, number][]} with their seconds */
const PERIODS = [
    ['minute', 60],
    ['10 minutes', 600],
    ['hour', 3600],
    ['day', 86400],
];

/**
 * A menu that ticks the profiles of a time or of a release.
 *
 * @param {(isWanted: (entry: Entry) => boolean) => void} onChoice
 */
export function groupMenu(onChoice) {
    const element = el('select', { 'aria-label': 'Select a time or a release', autocomplete: 'off' });
    element.addEventListener('change', () => {
        const seconds = PERIODS[element.selectedIndex - 1]?.[1];
        onChoice(entry => (seconds ? entry.time >= Date.now() / 1000 - seconds : entry.release === element.value));
        element.selectedIndex = 0;
    });
    const list = onChange((/** @type {string} */ releases) => {
        const periods = PERIODS.map(([name]) => new Option(`The last ${name}`));
        const named = JSON.parse(releases).map((/** @type {string} */ name) => new Option(`Release ${name}`, name));
        fill(element, new Option('Select…'), ...periods, ...named);
    });
    const show = (/** @type {Entry[]} */ shown) => {
        const newestFirst = [...shown].sort((a, b) => b.time - a.time);
        list(JSON.stringify([...new Set(newestFirst.flatMap(entry => entry.release ?? []))]));
    };
    return { element, show };
}

/**
 * @param {Listing} listing
 * @param {Entry[]} shown
 * @param {Memory} memory
 * @param {() => void} onChoice
 */
export function actions({ entries, numbering, periods }, shown, memory, onChoice) {
    const oldestFirst = entries.filter(entry => entry.problem === null).sort((a, b) => a.time - b.time);
    const among = (/** @type {Set<string>} */ ids) => oldestFirst.map(entry => entry.id).filter(id => ids.has(id));
    const [ticks, baseline] = [among(memory.ticks), among(memory.baseline)];
    const visible = new Set(shown.filter(entry => entry.problem === null).map(entry => entry.id));
    const hidden = ticks.filter(id => !visible.has(id)).length;
    // After pruning, the profiles of a period stand for the requests of that period alone.
    const tickedPeriods = hidden > 0 ? [] : periods;

    /** @type {(label: string, newTicks: string[], newBaseline?: string[]) => HTMLElement} */
    const choice = (label, newTicks, newBaseline = baseline) => {
        const choose = () => {
            memory.basePeriods = newBaseline === ticks ? tickedPeriods : memory.basePeriods;
            memory.baseline = new Set(newBaseline);
            memory.ticks = new Set(newTicks.filter(id => !memory.baseline.has(id)));
            onChoice();
        };
        return button(label, choose, 'plain');
    };
    /** @type {(label: string, url: string | false, title: string) => HTMLElement} */
    const link = (label, url, title) =>
        el('a', { class: 'plain', role: 'link', href: url || '', 'aria-disabled': String(!url), title }, label);

    const url = (/** @type {Set<string>[]} */ ...sides) => {
        const [files, bases] = sides.map(ids =>
            idsOf(
                oldestFirst.filter(entry => ids.has(entry.id)),
                numbering,
            ),
        );
        return reportUrl(files, bases);
    };
    /** @type {(name: string, values: string[]) => string} */
    const query = (name, values) => values.map(value => `&${name}=${encodeURIComponent(value)}`).join('');
    const [where, baseWhere] = [query('where', tickedPeriods), query('baseWhere', memory.basePeriods)];
    const pair = ticks.length === 2 && reportUrl([ticks[1]], [ticks[0]]);
    const comparison =
        baseline.length > 0 ? ticks.length > 0 && url(memory.ticks, memory.baseline) + where + baseWhere : pair;
    const status = [
        shown.length < entries.length && `${amount(shown.length, 'count')} of `,
        counted(entries.length, 'profile'),
        ticks.length > 0 && `, ${amount(ticks.length, 'count')} selected`,
        hidden > 0 && el('span', 'tag', `${amount(hidden, 'count')} of them hidden by the filter`),
    ];
    return [
        choice('Select all', [...visible]),
        ticks.length > 0 && choice('Select none', []),
        link('Merge', ticks.length > 1 && url(memory.ticks) + where, 'Add the selected profiles up'),
        link('Compare', comparison, 'Two profiles, the older as before; or the selection with a baseline'),
        baseline.length > 0
            ? choice(`Clear the baseline of ${baseline.length}`, ticks, [])
            : ticks.length > 0 && choice('Use as baseline', [], ticks),
        el('p', { class: 'muted', role: 'status' }, ...status),
        hidden > 0 &&
            choice(
                'Untick those',
                [...visible].filter(id => memory.ticks.has(id)),
            ),
    ];
}
