// Everything the views know about the profile, or about the two that are compared.

/** @import { Metric, ReportData } from './data.js' */
/** @import { Colouring } from './groups.js' */
import { matcher } from '../lib/search.js';
import { Figures } from './figures.js';
import { groupFunctions } from './groups.js';
import { shorterNames } from './names.js';
import { Tree } from './tree.js';

export const MAIN = 0;

export class Report {
    /** @type {Map<string, number>} */
    #ids;
    /** @type {Set<number>} */
    #listed;
    /** @type {Report | undefined} */
    #own;
    /** @type {Colouring} */
    #colouring;

    /**
     * @param {ReportData} data
     * @param {Report} [all] the report that this one leaves the libraries out of
     */
    constructor(data, all) {
        const { meta, baseMeta, names, functions } = data;
        const runs = baseMeta ? { now: meta.runs || 1, was: baseMeta.runs || 1 } : { now: 1, was: 1 };
        this.data = data;
        this.names = names;
        this.#ids = new Map(names.map((name, fn) => [name, fn]));
        this.isDiff = baseMeta !== null;
        /** Whether the stacks of both sides are. */
        this.isExact = [meta, baseMeta].every(side => !side || side.stacks === 'exact');
        this.metrics = data.descriptors;
        this.kinds = functions.kind.map(kind => data.kinds[kind]);
        /** Calls or samples; a comparison with a sampled profile has neither. */
        this.counter = this.metrics.find(metric => metric.key === 'ct');
        this.functions = new Figures(functions, runs);
        this.edges = new Figures(data.edges, runs);
        this.tree = new Tree(data.nodes.parent, data.nodes.fn, new Figures(data.nodes, runs));
        this.packages = new Figures(data.packages, runs);
        /** The functions that it shows. */
        this.listed = functions.listed;
        this.#listed = new Set(this.listed);
        this.isOwnOnly = all !== undefined;
        /** @type {Report} */
        this.all = all ?? this;

        const { now, was } = this.self(this.metric('wt'));
        this.#colouring = all ? all.#colouring : groupFunctions(data, this.kinds, fn => now[fn] + was[fn]);
        this.groups = this.#colouring.groups.filter(group => group.members.some(fn => this.#listed.has(fn)));
        this.groupOf = this.#colouring.byFunction;
        this.packageGroups = this.#colouring.byPackage;
    }

    /**
     * The same with only the user's own code and the named frames; null if there is no library to hide.
     *
     * @returns {Report | null}
     */
    get own() {
        const { data } = this;
        if (data.own === null) {
            return null;
        }
        const functions = { ...data.functions, ...data.own.functions };
        const graphUrl = data.graphUrl && `${data.graphUrl}&own=1`;
        this.#own ??= new Report(
            { ...data, ...data.own, functions, graphs: data.ownGraphs, proven: data.ownProven, graphUrl, own: null },
            this,
        );
        return this.#own;
    }

    /**
     * Whether there is such a function, but not among those that it shows.
     *
     * @param {string} name
     */
    hides(name) {
        const fn = this.find(name);
        return fn !== undefined && !this.lists(fn);
    }

    /** @param {number} fn */
    lists(fn) {
        return this.#listed.has(fn);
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
     * @param {Figures} [rows] those of the packages, in place of the functions
     */
    self(metric, rows = this.functions) {
        return rows.of(metric.flat ? metric.key : `self_${metric.key}`);
    }

    /**
     * Whether the runs were compared, and do not prove the change in this function's self cost, or in the total.
     *
     * @param {Metric} metric
     * @param {number} [fn]
     */
    isNoise(metric, fn) {
        const proven = this.data.proven?.[metric.key];
        return this.data.proven !== null && !(fn === undefined ? proven?.total : proven?.fn.includes(fn));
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
     * By function, whether its name matches; or its file, for a query with a dot or a slash; or its kind or package,
     * for one such as `kind:sql` or `package:twig`. Null for an empty query.
     *
     * @param {string} query
     */
    matches(query) {
        const { kinds, packageNames, files, functions } = this.data;
        const text = query.trim().toLowerCase();
        const [, key, wanted] = /^(kind|package):(?!:)\s*(.*)/.exec(text) ?? [];
        if (key) {
            const names = (key === 'kind' ? kinds : packageNames).map(name => name.toLowerCase());
            const found = names.map(name => (names.includes(wanted) ? name === wanted : name.includes(wanted)));
            return (key === 'kind' ? functions.kind : functions.package).map(id => found[id]);
        }
        const test = matcher(query);
        const path = /[./]/.test(text) && text.replace(/:\d+$/, '');
        const inFile = files.map(file => path !== false && file.toLowerCase().includes(path));
        return test && this.names.map((name, fn) => test(name) || inFile[functions.file[fn]]);
    }

    /**
     * Whether it is the user's own code.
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
