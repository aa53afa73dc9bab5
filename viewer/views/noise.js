// A comparison with several runs a side: the changes that the runs prove, apart from those that may be noise.

/** @import { Column } from '../lib/table.js' */
/** @import { Metric, Proven } from '../model/data.js' */
/** @import { Report } from '../model/report.js' */
import { card, el } from '../lib/dom.js';
import { table } from '../lib/table.js';
import { bySize } from '../model/figures.js';
import { change, nameColumn, selfCaption, selfColumn } from './cells.js';

const ROWS = 8;
const NOISE_ROWS = 5;

/**
 * @param {Report} report
 * @param {Metric} metric
 * @param {Proven} proven
 */
export function noiseCards(report, metric, proven) {
    const heading = selfColumn(report, metric);

    /** @type {Column<number>[]} */
    const columns = [
        nameColumn(report, 'Function', row => proven.fn[row]),
        { ...heading, cell: row => change(proven.now[row], proven.was[row], metric.unit) },
    ];
    if (proven.route.some(Boolean)) {
        columns.push({ id: 'route', title: 'Route', cell: row => proven.route[row] });
    }
    const ranking = (/** @type {string} */ title, /** @type {1 | -1} */ sign) => {
        const rows = [...proven.fn.keys()].filter(row => sign * (proven.now[row] - proven.was[row]) > 0);
        return card(
            title,
            `${selfCaption(report, metric)}, in a typical run`,
            table(rows, columns, { limit: ROWS, empty: 'None beyond noise.' }),
        );
    };

    const { now, was } = report.self(metric);
    const rest = report.listed
        .filter(fn => now[fn] !== was[fn] && report.isNoise(metric, fn))
        .sort(bySize({ now, was }));
    /** @type {Column<number>[]} */
    const restColumns = [
        nameColumn(report, 'Function', fn => fn),
        { ...heading, cell: fn => change(now[fn], was[fn], metric.unit, true) },
    ];
    return [
        ranking('Got worse', 1),
        ranking('Got better', -1),
        card(
            'Within noise',
            'Changes in the mean that the runs do not prove. The other views show means too',
            table(rest, restColumns, { limit: NOISE_ROWS, empty: 'None.' }),
        ),
    ];
}

/**
 * @param {Report} report
 * @param {Metric} metric
 * @returns {Column<number>}
 */
export function noiseColumn(report, metric) {
    const { now, was } = report.self(metric);
    return {
        id: 'proven',
        title: 'Proven',
        help: 'Whether the change in self cost is beyond the noise of the runs',
        cell: fn => (report.isNoise(metric, fn) ? now[fn] !== was[fn] && el('span', 'muted', 'noise') : 'yes'),
        rank: fn => Number(!report.isNoise(metric, fn)),
    };
}
