// A function's callers or callees, with the same figures as `xprof show`.

/** @import { Metric } from './metrics.js' */
/** @import { Report } from './report.js' */

/**
 * Recursion is folded: an edge's cost counts only where it cannot lie inside another edge of the same row. Each
 * array has a row for each of `fns`.
 *
 * @param {Report} report
 * @param {number} fn
 * @param {Metric} metric
 * @param {'caller' | 'callee'} role of the functions that are wanted
 */
export function neighboursOf(report, fn, metric, role) {
    const { edges } = report.data;
    const own = edges[role === 'caller' ? 'callee' : 'caller'];
    const found = [...own.keys()].filter(edge => own[edge] === fn);
    const fns = [...new Set(found.map(edge => edges[role][edge]))];
    const rowOf = new Map(fns.map((other, row) => [other, row]));
    const isOutermost = (/** @type {number} */ edge) =>
        !edges.calleeIsInner[edge] || (role === 'callee' && !edges.callerIsInner[edge] && edges.callee[edge] !== fn);
    const edgesFor = (/** @type {Metric} */ { flat }) => found.filter(edge => flat || isOutermost(edge));

    const sum = (/** @type {Metric} */ summed) => {
        const { now, was } = report.edges.of(summed.key);
        const sums = { now: new Float64Array(fns.length), was: new Float64Array(fns.length) };
        for (const edge of edgesFor(summed)) {
            const row = rowOf.get(edges[role][edge]) ?? 0;
            sums.now[row] += now[edge];
            sums.was[row] += was[edge];
        }
        return sums;
    };
    const costed = new Set(edgesFor(metric).map(edge => edges[role][edge]));
    return {
        fns,
        costs: sum(metric),
        counts: sum(report.metric('ct')),
        isNested: fns.map(other => !costed.has(other)),
    };
}
