// Everything the views know about the profile, or about the two that are compared.

/** @import { Metric, ReportData } from './data.js' */
import { matcher } from '../lib/search.js';
import { Figures } from './figures.js';
import { groupFunctions } from './groups.js';
import { shorterNames } from './names.js';
import { Tree } from './tree.js';

export const MAIN = 0;

export class Report {
    /** @type {Map<string, number>} */
    #ids;

    /** @param {ReportData} data */
    constructor(data) {
        const { meta, baseMeta, names, functions } = data;
        const runs = baseMeta ? { now: meta.runs || 1, was: baseMeta.runs || 1 } : { now: 1, was: 1 };
        this.data = data;
        this.names = names;
        this.#ids = new Map(names.map((name, fn) => [name, fn]));
        this.isDiff = baseMeta !== null;
        this.metrics = data.descriptors;
        this.kinds = functions.kind.map(kind => data.kinds[kind]);
        /** Calls or samples; a comparison with a sampled profile has neither. */
        this.counter = this.metrics.find(metric => metric.key === 'ct');
        this.functions = new Figures(functions, runs);
        this.edges = new Figures(data.edges, runs);
        this.tree = new Tree(data.nodes.parent, data.nodes.fn, new Figures(data.nodes, runs));

        const { now, was } = this.functions.of('self_wt');
        this.groups = groupFunctions(names, this.kinds, fn => now[fn] + was[fn]);
        this.groupOf = names.map(() => this.groups[0]);
        this.groups.forEach(group => group.members.forEach(fn => (this.groupOf[fn] = group)));
    }

    /**
     * Wall time for a key that was not recorded.
     *
     * @param {string} key
     */
    metric(key) {
        return this.metrics.find(metric => metric.key === key) ?? this.metrics[0];
    }

    /** @param {string} key */
    has(key) {
        return this.metric(key).key === key;
    }

    /** @param {string} name */
    find(name) {
        return this.#ids.get(name);
    }

    /**
     * By function, without callees.
     *
     * @param {Metric} metric
     */
    self(metric) {
        return this.functions.of(metric.flat ? metric.key : `self_${metric.key}`);
    }

    /**
     * What the functions' self costs add up to.
     *
     * @param {Metric} metric
     */
    whole(metric) {
        const { now, was } = this.functions.of(metric.key);
        const sum = (/** @type {Float64Array} */ values) =>
            metric.flat ? values.reduce((a, b) => a + b) : values[MAIN];
        return { now: sum(now), was: sum(was) };
    }

    /**
     * What shares are shares of: 0 where they would mislead, since parts of opposite signs cancel.
     *
     * @param {Metric} metric
     */
    shareBase(metric) {
        return metric.signed ? 0 : this.whole(metric).now;
    }

    /**
     * By function, whether its name matches, or its kind for a query such as `kind:sql`. Null for an empty query.
     *
     * @param {string} query
     */
    matches(query) {
        const kind = this.data.kinds.find(candidate => query === `kind:${candidate}`);
        if (kind) {
            return this.kinds.map(other => other === kind);
        }
        const test = matcher(query);
        return test && this.names.map(test);
    }

    /**
     * Whether it is PHP code outside every `vendor/` folder.
     *
     * @param {number} fn
     */
    isApplication(fn) {
        return this.data.functions.isApplication[fn] === 1;
    }

    /**
     * Its name, or the short form of a long statement.
     *
     * @param {number} fn
     */
    label(fn) {
        return this.data.shortNames[fn] ?? this.names[fn];
    }

    /** @param {number} fn */
    shorterNames(fn) {
        return shorterNames(this.label(fn), this.kinds[fn]);
    }

    /**
     * `file:line`, or empty.
     *
     * @param {number} fn
     */
    place(fn) {
        const { file, line } = this.data.functions;
        return this.data.files[file[fn]] + (file[fn] && line[fn] ? `:${line[fn]}` : '');
    }
}
