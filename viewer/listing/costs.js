// CPU time and memory, which take reading a whole file. They are fetched a few at a time, so that clicks get through.

/** @import { Entry } from './data.js' */

const BATCH = 10;

export class Costs {
    /** @type {Map<string, { cpu: number | null, memory: number | null }>} by id */
    known = new Map();
    /** @type {Entry[]} */
    #queue = [];
    #isFetching = false;
    #onProgress;

    /** @param {(ids: string[]) => void} onProgress is given those that have just come */
    constructor(onProgress) {
        this.#onProgress = onProgress;
    }

    get isBusy() {
        return this.#queue.length > 0;
    }

    /** @param {Entry[]} entries */
    missing(entries) {
        return entries.filter(entry => entry.problem === null && !this.known.has(entry.id));
    }

    /** @param {Entry[]} entries take the place of those still waiting */
    async want(entries) {
        this.#queue = this.missing(entries);
        if (this.#isFetching) {
            return;
        }
        this.#isFetching = true;
        while (this.isBusy) {
            const ids = this.#queue.slice(0, BATCH).map(entry => entry.id);
            const costs = await fetch(`/costs?${ids.map(id => `file=${id}`).join('&')}`)
                .then(response => response.json())
                .catch(() => null);
            ids.forEach((id, i) => costs && this.known.set(id, costs[i]));
            this.#queue = costs ? this.missing(this.#queue) : [];
            this.#onProgress(costs ? ids : []);
        }
        this.#isFetching = false;
    }
}
