// A function's callers or callees: the rows of Xprof\Profile::calls() that `xprof show` prints too.

/** @import { Metric } from './data.js' */
/** @import { Series } from './figures.js' */
/** @import { Report } from './report.js' */
import { sums } from './figures.js';

/**
 * Each array has a row for each of `fns`.
 *
 * @typedef {{ fns: number[], costs: Series, counts: Series, recursiveCounts: Float64Array }} Neighbours
 */

/**
 * @param {Report} report
 * @param {number} fn
 * @param {Metric} metric
 * @param {'caller' | 'callee'} role of the functions that are wanted
 * @returns {Neighbours}
 */
export function neighboursOf(report, fn, metric, role) {
    const { edges } = report.data;
    const own = edges[role === 'caller' ? 'callee' : 'caller'];
    const rows = [...own.keys()].filter(row => own[row] === fn);
    const groups = rows.map(row => [row]);
    const column = (/** @type {string} */ key) => sums(report.edges.of(key), groups);
    return {
        fns: rows.map(row => edges[role][row]),
        costs: column(metric.key),
        counts: column(report.metric('ct').key),
        recursiveCounts: column('recursive_ct').now,
    };
}

/**
 * The library functions whose self costs count for this function once the libraries are hidden.
 *
 * @param {Report} report with only the user's own code
 * @param {number} fn
 * @param {Metric} metric
 * @returns {Neighbours}
 */
export function librariesUnder(report, fn, metric) {
    const { tree } = report.all;
    const isUnder = new Uint8Array(tree.count);
    /** @type {Map<number, number[]>} */
    const nodesOf = new Map();
    tree.fn.forEach((callee, node) => {
        isUnder[node] = report.lists(callee) ? Number(callee === fn) : isUnder[tree.parent[node]];
        if (isUnder[node] && callee !== fn) {
            (nodesOf.get(callee) ?? nodesOf.set(callee, []).get(callee))?.push(node);
        }
    });
    const groups = [...nodesOf.values()];
    return {
        fns: [...nodesOf.keys()],
        costs: sums(tree.measure(metric).self, groups),
        counts: sums(tree.measure(report.metric('ct')).self, groups),
        recursiveCounts: new Float64Array(groups.length),
    };
}
