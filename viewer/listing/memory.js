// What the list remembers while the reader looks at a report: the ticks, the baseline and the place.

import { stored } from '../lib/storage.js';

/**
 * @typedef {object} Place
 * @property {string} view the state of the page that it is a place in
 * @property {number} rows how many were shown
 * @property {string} row the id of the first in view; empty at the top, where new rows are to show
 * @property {number} top how far it was scrolled, for when that row has gone
 * @property {number} offset how far that was from the top, in pixels
 */

export class Memory {
    #directory;

    /** @param {string} directory another may be served at the same address later */
    constructor(directory) {
        this.#directory = directory;
        /** @type {Set<string>} */
        this.ticks = new Set(this.#stored('ticks'));
        /** @type {Set<string>} the earlier side of a comparison of several runs; none of it is ever ticked */
        this.baseline = new Set(this.#stored('baseline'));
        /** @type {string[]} the conditions on time under which the baseline was chosen */
        this.basePeriods = this.#stored('basePeriods') ?? [];
        /** @type {Place | null} where the reader left the page */
        this.place = this.#stored('place');
    }

    saveChoice() {
        this.#stored('ticks', [...this.ticks]);
        this.#stored('baseline', [...this.baseline]);
        this.#stored('basePeriods', this.basePeriods);
    }

    /** @param {Place | null} place */
    savePlace(place) {
        this.#stored('place', place);
    }

    /**
     * @param {string} name
     * @param {unknown} [value] is stored first, if given
     */
    #stored(name, value) {
        return stored('sessionStorage', `${name} ${this.#directory}`, value);
    }
}

/**
 * By a row rather than by pixels, since new profiles come in at the top.
 *
 * @param {HTMLElement} sheet
 * @param {string} view
 * @returns {Place | null}
 */
export function placeIn(sheet, view) {
    const rows = [...sheet.querySelectorAll('[data-id]')];
    const offsetOf = (/** @type {Element} */ row) =>
        row.getBoundingClientRect().top - sheet.getBoundingClientRect().top;
    const first = rows.find(row => offsetOf(row) >= 0);
    const row = (sheet.scrollTop > 0 && first?.getAttribute('data-id')) || '';
    return first ? { view, rows: rows.length, row, offset: offsetOf(first), top: sheet.scrollTop } : null;
}

/**
 * Shows as many rows as there were, and more if the place has moved beyond them.
 *
 * @param {HTMLElement} sheet
 * @param {Place} place
 */
export function growTo(sheet, { rows, row }) {
    const more = /** @type {HTMLElement | null} */ (sheet.querySelector('.more'));
    const wanted = () => (row && !rowIn(sheet, row) ? 2 * rows : rows);
    const focused = /** @type {HTMLElement} */ (document.activeElement);
    while (more && !more.hidden && sheet.querySelectorAll('[data-id]').length < wanted()) {
        more.click();
        // The click moves the focus to the first new row.
        /** @type {HTMLElement} */ (document.activeElement).blur();
        focused.focus({ preventScroll: true });
    }
}

/**
 * @param {HTMLElement} sheet
 * @param {Place} place
 */
export function returnTo(sheet, { row, offset, top }) {
    const found = rowIn(sheet, row);
    sheet.scrollTop = 0;
    sheet.scrollTop = found ? found.getBoundingClientRect().top - sheet.getBoundingClientRect().top - offset : top;
}

/**
 * @param {HTMLElement} sheet
 * @param {string} id
 */
function rowIn(sheet, id) {
    return sheet.querySelector(`[data-id="${CSS.escape(id)}"]`);
}
