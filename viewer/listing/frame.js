// What the server's pages have in common.

/** @import { Child } from '../lib/dom.js' */
/** @import { Column } from '../lib/table.js' */
import { button, el, fill } from '../lib/dom.js';
import { SVG } from '../lib/drawing.js';
import { amount, exact } from '../lib/format.js';
import { Fragment } from '../lib/fragment.js';
import { applyTheme, themeSwitch } from '../lib/theme.js';

/**
 * @param {string} title
 * @param {{ adjust(changes: {}): void }} fragment
 * @param {Child[]} controls beside the title
 * @param {...Child} parts beneath it
 */
export function showPage(title, fragment, controls, ...parts) {
    document.title = `${title} · xprof`;
    const brand = el('a', { class: 'brand', href: '/', title: 'All profiles' }, 'xprof');
    const heading = el('h1', { class: 'subject', title }, title);
    const page = /** @type {HTMLElement} */ (document.getElementById('page'));
    page.className = 'listing';
    fill(
        page,
        el('header', 'masthead', el('div', 'title', brand, heading, ...controls, themeSwitch(fragment))),
        ...parts,
    );
}

/**
 * A page that the list leads to, with the way back.
 *
 * @param {string} title
 * @param {Child} content
 * @param {...Child} more controls
 */
export function showSubpage(title, content, ...more) {
    const fragment = new Fragment({ theme: '' }, state => applyTheme(state.theme));
    const cameFromHere = document.referrer.startsWith(`${location.origin}/`) && history.length > 1;
    const controls = [
        cameFromHere && button('Back', () => history.back(), 'plain'),
        el('a', { class: 'plain', href: '/' }, 'All profiles'),
        ...more,
    ];
    applyTheme(fragment.state.theme);
    showPage(title, fragment, controls, el('nav', 'rule'), el('main', '', content));
}

/**
 * @param {string} directory
 * @param {{ problem: string }} data
 */
export function showProblem(directory, { problem }) {
    const heading = el('h2', '', 'This cannot be shown');
    showSubpage(directory, el('div', 'stage', el('div', 'empty', heading, el('p', { role: 'alert' }, problem))));
}

/**
 * @template Row
 * @param {string} id
 * @param {string} title
 * @param {import('../lib/format.js').Unit} unit
 * @param {(row: Row) => number | null} value
 * @param {string} [help]
 * @returns {Column<Row>}
 */
export function figureColumn(id, title, unit, value, help) {
    const cell = (/** @type {Row} */ row) => {
        const figure = value(row);
        return figure !== null && el('span', { title: exact(figure, unit) }, amount(figure, unit));
    };
    return { id, title, help, cell, rank: row => value(row) ?? -1 };
}

/**
 * The class that colours a group's mark and its dots. The costliest few have a colour each.
 *
 * @param {number | null} position
 */
export function seriesClass(position) {
    return `series-${position}`;
}

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {Node | string} [child]
 */
export function shape(tag, attributes, child) {
    const element = document.createElementNS(SVG, tag);
    Object.entries(attributes).forEach(([name, value]) => element.setAttribute(name, String(value)));
    return fill(element, child);
}
