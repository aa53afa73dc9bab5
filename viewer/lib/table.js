// The one table of all views: ranked, sortable where wanted, and grown on demand so that any length is quick.

/** @import { Child } from './dom.js' */
import { button, el, fill } from './dom.js';
import { CONTROLS, focusFirst, oneTabStop } from './focus.js';
import { amount } from './format.js';
import { runShortcut } from './keys.js';
import { keepPlace } from './place.js';

/**
 * @template Row
 * @typedef {object} Column
 * @property {string} id also its cells' class
 * @property {string} title
 * @property {(row: Row) => Child} cell
 * @property {(row: Row) => number | string} [rank] numbers sort largest first, texts from A
 * @property {'name' | 'text'} [kind] figures by default; a name takes the room that is left
 * @property {string} [help]
 */

/**
 * @typedef {object} TableOptions
 * @property {number} [limit] rows shown at first
 * @property {string} [sort] a column's id; with a leading `-` its order is reversed
 * @property {(sort: string) => void} [onSort] makes the headings buttons
 * @property {string} [empty] said instead of a table without rows
 */

const ROWS = 200;

/**
 * @template Row
 * @param {Row[]} rows
 * @param {Column<Row>[]} columns
 * @param {TableOptions} [options]
 */
export function table(rows, columns, { limit = ROWS, sort = '', onSort, empty = 'Nothing to show.' } = {}) {
    if (rows.length === 0) {
        return el('p', 'empty', empty);
    }
    const reversed = sort.startsWith('-');
    const sorted = columns.find(column => column.id === sort.slice(Number(reversed)));
    const ordered = sorted?.rank ? rankRows(rows, sorted.rank, reversed) : rows;
    const classOf = (/** @type {Column<Row>} */ column) => `${column.id} is-${column.kind ?? 'figure'}`;

    const headings = columns.map(column => {
        const choose = () => onSort?.(sort === column.id ? `-${column.id}` : column.id);
        const label = onSort && column.rank ? button(column.title, choose, { 'data-sort': column.id }) : column.title;
        const heading = el('th', { class: classOf(column), title: column.help ?? '' }, label);
        if (onSort && column === sorted) {
            heading.ariaSort = (typeof column.rank?.(rows[0]) === 'string') === reversed ? 'descending' : 'ascending';
        }
        return heading;
    });

    const body = el('tbody');
    const step = Math.min(ROWS, limit * 3);
    const settleTabStop = oneTabStop(body);
    const showMore = () => {
        const first = body.rows.length;
        grow(step);
        focusFirst(body.rows[first], CONTROLS);
    };
    const more = button('', showMore, 'more');
    const grow = (/** @type {number} */ count) => {
        for (const row of ordered.slice(body.rows.length, body.rows.length + count)) {
            body.append(el('tr', '', ...columns.map(column => el('td', classOf(column), column.cell(row)))));
        }
        settleTabStop();
        const left = ordered.length - body.rows.length;
        more.hidden = left === 0;
        fill(more, left > step ? `Show ${step} more of ${amount(left, 'count')}` : `Show ${left} more`);
    };
    grow(limit);
    body.addEventListener('keydown', stepThroughRows);
    const element = el('div', 'table', el('table', '', el('thead', '', el('tr', '', ...headings)), body), more);
    return keepPlace(element, { read: () => [body.rows.length], write: ([count]) => grow(count - body.rows.length) });
}

/**
 * Puts a new table in the place of the old, with the keyboard still on the heading that sorted it.
 *
 * @param {HTMLElement} parent
 * @param {HTMLElement} replacement
 */
export function replaceTable(parent, replacement) {
    const sort = document.activeElement?.getAttribute('data-sort');
    fill(parent, replacement).scrollTop = 0;
    /** @type {HTMLElement | null} */ (parent.querySelector(`[data-sort="${sort}"]`))?.focus();
}

/**
 * @template Row
 * @param {Row[]} rows
 * @param {(row: Row) => number | string} rank
 * @param {boolean} reversed
 */
function rankRows(rows, rank, reversed) {
    const ranked = rows.map(row => ({ row, key: comparable(rank(row)) }));
    const direction = (typeof ranked[0].key === 'string') === reversed ? -1 : 1;
    return ranked.sort((a, b) => direction * (Number(a.key > b.key) - Number(a.key < b.key))).map(({ row }) => row);
}

/**
 * Pads the numbers in a text, so that `job 2` comes before `job 10`.
 *
 * @param {number | string} key
 */
function comparable(key) {
    return typeof key === 'string' ? key.replace(/\d+/g, digits => digits.padStart(20, '0')) : key;
}

/** @param {KeyboardEvent} event */
function stepThroughRows(event) {
    const control = /** @type {Element} */ (event.target);
    const row = control.closest('tr');
    const controls = /** @type {HTMLElement[]} */ ([...(row?.querySelectorAll(CONTROLS) ?? [])]);
    const beside = (/** @type {number} */ step) =>
        controls[controls.findIndex(other => other === control) + step]?.focus();
    const first = (/** @type {Element | null | undefined} */ other) => other && focusFirst(other, CONTROLS);
    runShortcut(event, {
        ArrowDown: () => first(row?.nextElementSibling),
        ArrowUp: () => first(row?.previousElementSibling),
        ArrowLeft: () => beside(-1),
        ArrowRight: () => beside(1),
        Home: () => first(row?.parentElement?.firstElementChild),
        End: () => first(row?.parentElement?.lastElementChild),
    });
}
