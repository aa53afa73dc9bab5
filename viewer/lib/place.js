// The reader's place beyond what the URL holds: how far things are scrolled, and what is opened in them.

/** @typedef {[kind: string, figures: number[]][]} Place */
/** @typedef {{ read: () => number[], write: (figures: number[]) => void }} Keeper */

const PARTS = '[data-place], .cards, .sheet, .details, .source';
/** @type {WeakMap<Element, Keeper>} */
const keepers = new WeakMap();

/**
 * For an element whose place is more than its scroll position.
 *
 * @param {HTMLElement} element
 * @param {Keeper} keeper
 */
export function keepPlace(element, keeper) {
    element.dataset.place = '';
    keepers.set(element, keeper);
    return element;
}

/**
 * @param {Element} root
 * @returns {Place}
 */
export function placeIn(root) {
    return partsOf(root).map(part => [part.className, keepers.get(part)?.read() ?? [part.scrollLeft, part.scrollTop]]);
}

/**
 * @param {Element} root the same, or one of the same build
 * @param {Place} place
 */
export function returnTo(root, place) {
    const left = [...place];
    for (const part of partsOf(root)) {
        const at = left.findIndex(([kind]) => kind === part.className);
        if (at >= 0) {
            const [[, figures]] = left.splice(at, 1);
            (keepers.get(part)?.write ?? (([x, y]) => part.scrollTo(x, y)))(figures);
        }
    }
}

/**
 * Those that show, inner ones first: what is opened in them decides how far the outer ones can scroll.
 *
 * @param {Element} root
 */
function partsOf(root) {
    return [...root.querySelectorAll(PARTS)].filter(part => !part.closest('[hidden]')).reverse();
}
