// Merging and comparing the profiles that are ticked.

/** @import { Entry } from './data.js' */
/** @import { Memory } from './memory.js' */
import { button, el } from '../lib/dom.js';
import { amount, counted } from '../lib/format.js';
import { reportUrl } from './data.js';

/**
 * @param {Entry[]} entries all of the directory
 * @param {Entry[]} shown
 * @param {Memory} memory
 * @param {() => void} onChange
 */
export function actions(entries, shown, memory, onChange) {
    const oldestFirst = entries.filter(entry => entry.problem === null).sort((a, b) => a.time - b.time);
    const among = (/** @type {Set<string>} */ ids) => oldestFirst.map(entry => entry.id).filter(id => ids.has(id));
    const [ticks, baseline] = [among(memory.ticks), among(memory.baseline)];
    const visible = new Set(shown.filter(entry => entry.problem === null).map(entry => entry.id));
    const hidden = ticks.filter(id => !visible.has(id)).length;

    /** @type {(label: string, newTicks: string[], newBaseline?: string[]) => HTMLElement} */
    const choice = (label, newTicks, newBaseline = baseline) => {
        const choose = () => {
            memory.baseline = new Set(newBaseline);
            memory.ticks = new Set(newTicks.filter(id => !memory.baseline.has(id)));
            onChange();
        };
        return button(label, choose, 'plain');
    };
    /** @type {(label: string, url: string | false, title: string) => HTMLElement} */
    const link = (label, url, title) =>
        el('a', { class: 'plain', role: 'link', href: url || '', 'aria-disabled': String(!url), title }, label);

    const pair = ticks.length === 2 && reportUrl([ticks[1]], [ticks[0]]);
    const comparison = baseline.length > 0 ? ticks.length > 0 && reportUrl(ticks, baseline) : pair;
    const status = [
        shown.length < entries.length && `${amount(shown.length, 'count')} of `,
        counted(entries.length, 'profile'),
        ticks.length > 0 && `, ${amount(ticks.length, 'count')} selected`,
        hidden > 0 && el('span', 'tag', `${amount(hidden, 'count')} of them hidden by the filter`),
    ];
    return [
        choice('Select all', [...visible]),
        ticks.length > 0 && choice('Select none', []),
        link('Merge', ticks.length > 1 && reportUrl(ticks), 'Add the selected profiles up'),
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
