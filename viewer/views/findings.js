// What stands out, a sentence each.

/** @import { Child } from '../lib/dom.js' */
/** @import { Page, State } from './state.js' */
import { button, el } from '../lib/dom.js';
import { amount, counted, share } from '../lib/format.js';
import { functionLink } from './cells.js';

const NOTABLE_COMPILING_SHARE = 0.2;
const NOTABLE_COMPILING_US = 5000;
const MOST_REPEATS = 3;

/**
 * Null if nothing does.
 *
 * @param {Page} page
 */
export function findings({ report, fragment }) {
    const {
        findings: { waiting, isWaitingNotable, wasMachineBusy, repeats, holders, isExhausted, collector },
        meta: { gc },
    } = report.data;
    const link = (/** @type {number} */ fn) => functionLink(report, fn);
    const wall = report.whole(report.metric('wt')).now;
    const list = el('ul', { class: 'findings', 'aria-label': 'Findings' });
    /** @type {(title: string, where: Partial<State>, ...text: Child[]) => void} */
    const add = (title, where, ...text) => {
        list.append(
            el(
                'li',
                '',
                button(title, () => fragment.go(where), 'tag'),
                el('p', '', ...text),
            ),
        );
    };

    const holder = holders.at_peak?.[0];
    if (isExhausted && holder) {
        const text = ` held ${amount(holder.cost, 'bytes')} when the program reached memory_limit.`;
        add('Out of memory', { view: 'memory' }, link(holder.caller ?? holder.fn), text);
    }
    for (const { fn, loop, ct, wt } of repeats.slice(0, MOST_REPEATS)) {
        const text = ` ${counted(ct, 'time')}, for ${amount(wt, 'time')} (${share(wt, wall)}).`;
        add('N+1', { view: 'waiting' }, link(loop), ' runs ', link(fn), text);
    }
    if (isWaitingNotable && wasMachineBusy) {
        add(
            'Busy machine',
            { metric: 'cpu' },
            'Even plain PHP code waited, so other processes probably had the CPU. Go by CPU time.',
        );
    }
    if (isWaitingNotable && waiting.length > 0) {
        const [{ fn, caller, cost }] = waiting;
        const waited = report.whole(report.metric('wait')).now;
        const text = `${share(waited, wall)} of the time was spent off the CPU. The largest part, ${amount(cost, 'time')}, is in `;
        add('Waiting', { view: 'waiting' }, text, link(fn), ...(caller === null ? [] : [' under ', link(caller)]), '.');
    }
    const loads = [...report.names.keys()].filter(fn => report.names[fn].startsWith('load::'));
    const compiling = loads.reduce((sum, fn) => sum + report.functions.of('self_wt').now[fn], 0);
    if (compiling >= Math.max(wall * NOTABLE_COMPILING_SHARE, NOTABLE_COMPILING_US)) {
        const text = `Loading ${counted(loads.length, 'file')} took ${amount(compiling, 'time')} (${share(compiling, wall)}). A warm opcache saves most of that.`;
        add('Compiling', { view: 'functions', metric: 'wt', search: 'load::' }, text);
    }
    if (gc && collector?.isCostly) {
        const text =
            `Collecting cycles took ${amount(gc.wt, 'time')} (${share(collector.share, 1)}) ` +
            `and freed ${collector.isWasteful ? 'only ' : ''}${counted(gc.collected, 'value')}`;
        const advice = collector.isWasteful ? '. Try gc_disable() around that work.' : '.';
        add(
            'Collector',
            { view: 'memory' },
            text,
            ...(collector.trigger === null ? [] : [', longest under ', link(collector.trigger)]),
            advice,
        );
    }
    return list.childElementCount > 0 ? list : null;
}
