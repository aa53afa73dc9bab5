// What the browser remembers for the reader.

/** @type {Map<string, unknown>} stands in where there is no storage, as in a sandboxed frame */
const fallback = new Map();

/**
 * Null if nothing is stored.
 *
 * @param {'localStorage' | 'sessionStorage'} storage
 * @param {string} key
 * @param {unknown} [value] is stored first, if given
 */
export function stored(storage, key, value) {
    try {
        if (value !== undefined) {
            fallback.set(key, value);
            window[storage].setItem(`xprof-${key}`, JSON.stringify(value));
        }
        return JSON.parse(window[storage].getItem(`xprof-${key}`) ?? 'null');
    } catch {
        return fallback.get(key) ?? null;
    }
}
