// Which frames a flame graph has, and how much of it a search matches.

/** @import { Metric } from '../model/data.js' */
/** @import { Series } from '../model/figures.js' */
/** @import { Report } from '../model/report.js' */
/** @import { Tree } from '../model/tree.js' */
/** @import { Frame } from './frames.js' */
import { bottomUp, topDown } from './frames.js';

/**
 * @typedef {object} Graph
 * @property {Frame} root
 * @property {boolean} isUp
 * @property {boolean} isWhole whether it starts from no function in particular
 * @property {number[]} nodes those whose costs add up to the root's
 * @property {Series} cost by node
 */

/**
 * @param {Report} report
 * @param {Metric} metric
 * @param {boolean} isUp
 * @param {number | undefined} from a function to start from, in place of the whole profile
 * @returns {Graph}
 */
export function flameGraph(report, metric, isUp, from) {
    const { tree } = report;
    const measure = tree.measure(metric);
    const isWhole = from === undefined;
    if (!isUp) {
        const nodes = isWhole ? [0] : tree.outermost(fn => fn === from);
        return { root: topDown(tree, measure, nodes), isUp, isWhole, nodes, cost: measure.total };
    }
    // A caller is charged with the calls that it made of the function, and not with those that the function made.
    const cost = isWhole || metric.flat ? selfCosts(report, metric) : withoutNested(tree, measure.total, from);
    const nodes = [...tree.fn.keys()].filter(node => isWhole || tree.fn[node] === from);
    return { root: bottomUp(tree, cost, isWhole ? null : nodes), isUp, isWhole, nodes, cost };
}

/**
 * The totals of a function's nodes, less those of its further calls beneath, which count for their own callers. Where
 * it calls itself directly, that is part of the outer call.
 *
 * @param {Tree} tree
 * @param {Series} total
 * @param {number} fn
 * @returns {Series}
 */
function withoutNested(tree, total, fn) {
    const cost = { now: total.now.slice(), was: total.was.slice() };
    const nearest = new Int32Array(tree.count);
    tree.fn.forEach((other, node) => {
        const outer = nearest[tree.parent[node]] ?? -1;
        const isCall = other === fn && tree.fn[tree.parent[node]] !== fn;
        nearest[node] = isCall ? node : outer;
        if (other === fn && outer >= 0) {
            const without = isCall ? outer : node;
            cost.now[without] -= total.now[node];
            cost.was[without] -= total.was[node];
        }
    });
    return cost;
}

/**
 * The matching functions that are in the graph, and the cost of its stacks that hold one, each counted once.
 *
 * @param {Report} report
 * @param {Graph} graph
 * @param {boolean[]} matches by function
 */
export function matchedIn({ tree }, { isUp, nodes, cost }, matches) {
    const inGraph = new Uint8Array(tree.count);
    nodes.forEach(node => (inGraph[node] = 1));
    for (let step = 1; step < tree.count; step++) {
        if (isUp) {
            inGraph[tree.parent[tree.count - step]] |= inGraph[tree.count - step];
        } else {
            inGraph[step] |= inGraph[tree.parent[step]];
        }
    }
    const functions = new Set();
    const isMatched = new Uint8Array(tree.count);
    const outermost = [];
    for (let node = 0; node < tree.count; node++) {
        isMatched[node] = node > 0 ? isMatched[tree.parent[node]] : 0;
        if (inGraph[node] && matches[tree.fn[node]]) {
            functions.add(tree.fn[node]);
            if (!isMatched[node]) {
                outermost.push(node);
            }
            isMatched[node] = 1;
        }
    }
    const counted = isUp ? nodes.filter(node => isMatched[node]) : outermost;
    return { count: functions.size, cost: counted.reduce((sum, node) => sum + cost.now[node] - cost.was[node], 0) };
}

/**
 * Each node's self cost. Where the stacks are not exact, times are scaled so that each function's add up to its figure
 * in the tables.
 *
 * @param {Report} report
 * @param {Metric} metric
 * @returns {Series}
 */
function selfCosts(report, metric) {
    const { fn } = report.tree;
    const { self } = report.tree.measure(metric);
    const scaled = (/** @type {'now' | 'was'} */ side) => {
        const exact = report.self(metric)[side];
        const costs = self[side].map(cost => Math.max(cost, 1e-6));
        const sums = new Float64Array(exact.length);
        costs.forEach((cost, node) => (sums[fn[node]] += cost));
        return costs.map((cost, node) => (exact[fn[node]] * cost) / sums[fn[node]]);
    };
    return metric.unit === 'time' && !report.isExact ? { now: scaled('now'), was: scaled('was') } : self;
}
