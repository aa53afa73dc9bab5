// The figures of a table's rows: of functions, edges or nodes.

/** @import { ColumnsData } from './data.js' */

/**
 * One column. In a comparison both sides are per run; otherwise `was` is all zero.
 *
 * @typedef {{ now: Float64Array, was: Float64Array }} Series
 */

/** @type {Record<string, string[] | undefined>} the columns that are one minus another */
const DIFFERENCES = { wait: ['wt', 'cpu'], self_wait: ['self_wt', 'self_cpu'] };

export class Figures {
    /** @type {Map<string, Series>} */
    #cache = new Map();
    #data;
    #runs;

    /**
     * @param {ColumnsData} data
     * @param {{ now: number, was: number }} runs what to divide each side by
     */
    constructor(data, runs) {
        this.#data = data;
        this.#runs = runs;
        this.count = (data.now.wt ?? data.now.ct).length;
    }

    /** @param {string} column a metric's key, perhaps with `self_` before it */
    of(column) {
        const series = this.#cache.get(column) ?? { now: this.#side('now', column), was: this.#side('was', column) };
        this.#cache.set(column, series);
        return series;
    }

    /**
     * @param {'now' | 'was'} side
     * @param {string} column
     */
    #side(side, column) {
        const values = new Float64Array(this.count);
        const columns = this.#data[side];
        if (columns) {
            const [key, less] = DIFFERENCES[column] ?? [column];
            const [source, cpu] = [columns[key], less && columns[less]];
            const runs = this.#runs[side];
            for (let i = 0; i < values.length; i++) {
                values[i] = (cpu ? Math.max(0, source[i] - cpu[i]) : source[i]) / runs;
            }
        }
        return values;
    }
}

/**
 * A row for each group of rows.
 *
 * @param {Series} series
 * @param {number[][]} groups
 * @returns {Series}
 */
export function sums({ now, was }, groups) {
    const of = (/** @type {Float64Array} */ values) =>
        Float64Array.from(groups, rows => rows.reduce((sum, row) => sum + values[row], 0));
    return { now: of(now), was: of(was) };
}

/**
 * Orders rows by their figure, or in a comparison by the size of their change, the largest first.
 *
 * @param {Series} series
 * @returns {(a: number, b: number) => number}
 */
export function bySize({ now, was }) {
    return (a, b) => Math.abs(now[b] - was[b]) - Math.abs(now[a] - was[a]);
}
