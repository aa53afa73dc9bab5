// Building the page. Strings only ever become text nodes, so a name from a profile cannot become markup.

/** @typedef {Node | string | false | null | undefined} Child */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string | Record<string, string>} [attributes] a string is the class
 * @param {...Child} children
 */
export function el(tag, attributes = {}, ...children) {
    const element = document.createElement(tag);
    for (const [name, value] of Object.entries(typeof attributes === 'string' ? { class: attributes } : attributes)) {
        if (value !== '') {
            element.setAttribute(name, value);
        }
    }
    return fill(element, ...children);
}

/**
 * Replaces the children, leaving out those that are empty or false.
 *
 * @template {Element} Parent
 * @param {Parent} parent
 * @param {...Child} children
 */
export function fill(parent, ...children) {
    parent.replaceChildren(...children.flatMap(child => child || []));
    return parent;
}

/**
 * @param {string} label
 * @param {() => void} action
 * @param {string | Record<string, string>} [attributes]
 */
export function button(label, action, attributes) {
    const element = el('button', attributes, label);
    element.addEventListener('click', action);
    return element;
}

/**
 * @param {string} title
 * @param {string} caption
 * @param {...Child} children
 */
export function card(title, caption, ...children) {
    const heading = el('header', '', el('h2', '', title), caption && el('p', 'muted', caption));
    return el('section', { class: 'card', 'aria-label': title }, heading, ...children);
}

/** @param {([string, Child] | false | null)[]} entries those without a value are left out */
export function facts(entries) {
    const pairs = entries.flatMap(entry => (entry && entry[1] ? [entry] : []));
    return el('dl', 'facts', ...pairs.map(([term, value]) => el('div', '', el('dt', '', term), el('dd', '', value))));
}

/** @param {Child[]} notes */
export function noteList(notes) {
    const items = notes.filter(Boolean).map(note => el('li', '', note));
    return items.length > 0 && el('ul', { class: 'notes', 'aria-label': 'Notes' }, ...items);
}

/**
 * A name or a path that wraps after its separators, and inside `File.php:2276` only if that is too long for a line.
 *
 * @param {string} text
 */
export function wrappable(text) {
    return text.split(/([^\s/\\:]{1,40}:\d+)/).flatMap((piece, i) => {
        const parts = piece.split(/(?<=[/\\]|::)/).flatMap(part => [part, el('wbr')]);
        const end = piece.search(/\.?\w{0,5}:\d+$/);
        return i % 2 ? [el('span', 'unbroken', piece.slice(0, end), el('span', 'unbroken', piece.slice(end)))] : parts;
    });
}

/**
 * Returns a function that calls `render` when its arguments differ from last time. What is not built again keeps the
 * keyboard's focus and its scroll position.
 *
 * @template {unknown[]} Inputs
 * @param {(...inputs: Inputs) => void} render
 * @returns {(...inputs: Inputs) => void}
 */
export function onChange(render) {
    /** @type {Inputs | undefined} */
    let last;
    return (...inputs) => {
        if (!last?.every((input, i) => input === inputs[i])) {
            last = inputs;
            render(...inputs);
        }
    };
}

/** The JSON that the command put into the page. */
export function pageData() {
    return JSON.parse(document.getElementById('data')?.textContent ?? '');
}
