// The call tree as arrays indexed by node. Parents come before their children, so no pass over it needs recursion.

/** @import { Figures, Series } from './figures.js' */
/** @import { Metric } from './data.js' */

/**
 * A metric over the tree. A node's width is its cost, or more where that is needed to hold its children: memory that
 * it freed does not cancel what they took, and in a comparison each is as wide as its larger side.
 *
 * @typedef {{ total: Series, self: Series, width: Float64Array }} Measure
 */

export class Tree {
    /** @type {Map<Metric, Measure>} */
    #measures = new Map();

    /**
     * @param {number[]} parent -1 for node 0
     * @param {number[]} fn
     * @param {Figures} figures
     */
    constructor(parent, fn, figures) {
        const count = parent.length;
        this.count = count;
        this.parent = Int32Array.from(parent);
        this.fn = Int32Array.from(fn);
        this.figures = figures;
        /** 0 where there is none, as is `nextSibling`. */
        this.firstChild = new Int32Array(count);
        this.nextSibling = new Int32Array(count);
        /** How many levels lie below each node. */
        this.height = new Int32Array(count);
        this.depth = new Int32Array(count);
        for (let node = count - 1; node > 0; node--) {
            const above = parent[node];
            this.nextSibling[node] = this.firstChild[above];
            this.firstChild[above] = node;
            this.height[above] = Math.max(this.height[above], this.height[node] + 1);
        }
        for (let node = 1; node < count; node++) {
            this.depth[node] = this.depth[parent[node]] + 1;
        }
    }

    /** @param {Metric} metric */
    measure(metric) {
        const measure = this.#measures.get(metric) ?? this.#measure(metric);
        this.#measures.set(metric, measure);
        return measure;
    }

    /**
     * The nodes of these functions that lie under no other of them, so that their totals can be added up.
     *
     * @param {(fn: number) => boolean} wanted
     */
    outermost(wanted) {
        const inside = new Uint8Array(this.count);
        const found = [];
        for (let node = 0; node < this.count; node++) {
            if (node > 0 && inside[this.parent[node]]) {
                inside[node] = 1;
            } else if (wanted(this.fn[node])) {
                inside[node] = 1;
                found.push(node);
            }
        }
        return found;
    }

    /**
     * @param {Metric} metric
     * @returns {Measure}
     */
    #measure(metric) {
        const given = this.figures.of(metric.key);
        const derived = { now: given.now.slice(), was: given.was.slice() };
        const [total, self] = metric.flat ? [derived, given] : [given, derived];
        const width = new Float64Array(this.count);
        const sign = metric.flat ? 1 : -1;
        for (let node = this.count - 1; node >= 0; node--) {
            width[node] = Math.max(width[node], total.now[node], total.was[node]);
            if (node > 0) {
                const above = this.parent[node];
                derived.now[above] += sign * total.now[node];
                derived.was[above] += sign * total.was[node];
                width[above] += width[node];
            }
        }
        if (!metric.signed) {
            // Two clocks can say that callees waited longer than their caller, and subtracting floats leaves traces.
            [self.now, self.was].forEach(costs =>
                costs.forEach((cost, node) => (costs[node] = cost < 1e-6 ? 0 : cost)),
            );
        }
        return { total, self, width };
    }
}
