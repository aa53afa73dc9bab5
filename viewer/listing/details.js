// Figures that take reading more than a file's header. They are fetched a few at a time, for the rows that need them.

/** @import { Entry } from './data.js' */

/**
 * @typedef {{ title: string, text: string, place: string | null, root: string | null }} Finding
 * @typedef {{ cpu?: ?number, memory?: ?number, statements?: ?number, finding?: ?Finding }} Detail
 */

const BATCH = 5;

export class Details {
    /** @type {Map<string, Detail>} by version() */
    #known = new Map();
    /** @type {Entry[]} */
    #queue = [];
    #isFetching = false;
    #path;
    #onProgress;

    /**
     * @param {'/costs' | '/findings'} path the first has CPU and memory, and is quicker
     * @param {(entries: Entry[]) => void} onProgress is given those that have just come
     */
    constructor(path, onProgress) {
        this.#path = path;
        this.#onProgress = onProgress;
    }

    get waiting() {
        return this.#queue.length;
    }

    /** @param {Entry} entry */
    of(entry) {
        return this.#known.get(version(entry));
    }

    /** @param {Entry[]} entries take the place of those still waiting */
    async want(entries) {
        this.#queue = this.#missing(entries);
        if (this.#isFetching) {
            return;
        }
        this.#isFetching = true;
        while (this.waiting > 0) {
            const batch = this.#queue.slice(0, BATCH);
            const found = await fetch(`${this.#path}?${batch.map(({ id }) => `file=${id}`).join('&')}`)
                .then(response => response.json())
                .catch(() => null);
            batch.forEach((entry, i) => found && this.#known.set(version(entry), found[i]));
            this.#queue = found ? this.#missing(this.#queue) : [];
            this.#onProgress(found ? batch : []);
        }
        this.#isFetching = false;
    }

    /** @param {Entry[]} entries */
    #missing(entries) {
        return entries.filter(entry => entry.problem === null && !this.of(entry));
    }
}

/**
 * Another run may be saved under the same name.
 *
 * @param {Entry} entry
 */
function version({ id, time, wt }) {
    return `${id} ${time} ${wt}`;
}
