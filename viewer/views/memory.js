// Who holds the memory, what the collector did, and which objects were alive at the end.

/** @import { Report } from '../model/report.js' */
/** @import { Page, State, View } from './state.js' */
import { card, el, facts, onChange } from '../lib/dom.js';
import { amount, counted, share } from '../lib/format.js';
import { table } from '../lib/table.js';
import { blameTable, figureWithShare, functionLink } from './cells.js';
import { holderCards } from './holders.js';

/**
 * @param {Page} page
 * @returns {View}
 */
export function memoryView({ report }) {
    const { cards: kept, filter } = holderCards(report);
    const search = onChange(filter);
    const update = (/** @type {State} */ state) => search(state.search);
    if (report.isDiff) {
        return { element: el('div', 'cards', ...kept), update };
    }
    const holders = Object.entries(report.data.findings.holders).map(([key, rows = []]) => {
        const metric = report.metric(key);
        const blamed = blameTable(report, rows, 'Self', metric.unit, report.shareBase(metric));
        return card(metric.label, metric.help + summed(report), blamed);
    });
    const advice =
        !report.has('live') &&
        kept.length === 0 &&
        el(
            'p',
            'advice muted',
            'To see who holds the memory, record with the heap flag: ',
            el('code', '', 'xprof run --flags +heap script.php'),
        );
    return {
        element: el('div', 'cards', ...kept, ...holders, collectorCard(report), censusCard(report), advice),
        update,
    };
}

/**
 * A sum of several runs' heaps could pass for one heap, so it is labelled.
 *
 * @param {Report} report
 */
function summed({ data: { meta } }) {
    return meta.runs > 1 ? `, summed over ${counted(meta.runs, 'run')}` : '';
}

/** @param {Report} report */
function collectorCard(report) {
    const {
        meta: { gc },
        findings: { collector },
    } = report.data;
    if (!gc || !collector) {
        return gc && card('Cycle collector', '', el('p', 'empty', 'It never ran.'));
    }
    const verdict = 'It takes much time and frees little. Try gc_disable() around the work that sets it off.';
    return card(
        'Cycle collector',
        'Its runs are the {gc} frames',
        collector.isWasteful && el('p', 'notes', verdict),
        facts([
            ['Runs', amount(gc.runs, 'count')],
            ['Total pause', `${amount(gc.wt, 'time')} · ${share(collector.share, 1)} of the wall time`],
            ['Longest pause', amount(gc.max_wt, 'time')],
            ['Roots examined', amount(gc.roots, 'count')],
            ['Values collected', amount(gc.collected, 'count')],
            ['Longest under', collector.trigger !== null && functionLink(report, collector.trigger)],
        ]),
    );
}

/** @param {Report} report */
function censusCard(report) {
    const { gc, objects } = report.data.meta;
    const whole = objects.reduce((sum, [, count]) => sum + count, 0);
    const weak =
        gc &&
        `WeakReferences: ${amount(gc.weak_references, 'count')} · WeakMap entries: ${amount(gc.weak_map_entries, 'count')}`;
    return (
        weak &&
        card(
            'Objects at the end',
            `${amount(whole, 'count')} alive${summed(report)} · ${weak}`,
            table(
                objects,
                [
                    { id: 'class', title: 'Class', kind: 'name', cell: ([name]) => el('span', { title: name }, name) },
                    { id: 'count', title: 'Objects', cell: ([, count]) => figureWithShare(count, 'count', whole) },
                ],
                { limit: 8, empty: 'None.' },
            ),
        )
    );
}
