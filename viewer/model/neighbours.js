// A function's callers or callees: the rows of Xprof\Profile::calls() that `xprof show` prints too.

/** @import { Metric } from './data.js' */
/** @import { Report } from './report.js' */

/**
 * Each array has a row for each of `fns`.
 *
 * @param {Report} report
 * @param {number} fn
 * @param {Metric} metric
 * @param {'caller' | 'callee'} role of the functions that are wanted
 */
export function neighboursOf(report, fn, metric, role) {
    const { edges } = report.data;
    const own = edges[role === 'caller' ? 'callee' : 'caller'];
    const rows = [...own.keys()].filter(row => own[row] === fn);
    const column = (/** @type {string} */ key) => {
        const { now, was } = report.edges.of(key);
        return { now: Float64Array.from(rows, row => now[row]), was: Float64Array.from(rows, row => was[row]) };
    };
    return {
        fns: rows.map(row => edges[role][row]),
        costs: column(metric.key),
        counts: column(report.metric('ct').key),
        recursiveCounts: column('recursive_ct').now,
    };
}
