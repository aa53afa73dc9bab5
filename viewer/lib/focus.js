// Keeping the keyboard's place: in lists that are one stop for Tab, and in parts of the page that are built again.

import { runShortcut } from './keys.js';

/** @typedef {HTMLElement | SVGElement} Control */

export const CONTROLS = 'a[href], button, input, summary, [tabindex]';
/** A control that is built again is known by one of these. */
const IDENTITIES = ['data-fn', 'data-sort', 'data-name', 'aria-label'];

/**
 * Makes a list one stop for Tab: the control that last had the focus, or else the first. Those with `data-stop` are
 * stops too. Call the result after adding controls.
 *
 * @param {Element} list
 */
export function oneTabStop(list) {
    /** @type {Control | undefined} */
    let stop;
    list.addEventListener('focusin', ({ target }) => {
        if (target !== list && !(/** @type {Control} */ (target).hasAttribute('data-stop'))) {
            stop?.setAttribute('tabindex', '-1');
            stop = /** @type {Control} */ (target);
            stop.tabIndex = 0;
        }
    });
    return () => {
        const controls = /** @type {Control[]} */ ([...list.querySelectorAll(`:is(${CONTROLS}):not([data-stop])`)]);
        stop = stop?.isConnected ? stop : controls[0];
        controls.forEach(control => (control.tabIndex = control === stop ? 0 : -1));
    };
}

/**
 * Lets the arrow keys move the focus from one of a list's controls to the next.
 *
 * @param {HTMLElement} list
 */
export function stepWithArrows(list) {
    list.addEventListener('keydown', event => {
        const controls = /** @type {Control[]} */ ([...list.querySelectorAll(CONTROLS)]);
        const at = controls.findIndex(control => control === event.target);
        const [previous, next] = [-1, 1].map(step => () => controls[at + step]?.focus());
        if (event.target !== list) {
            runShortcut(event, { ArrowDown: next, ArrowRight: next, ArrowUp: previous, ArrowLeft: previous });
        }
    });
}

/**
 * Focuses the first visible match of the first selector that has one. Returns whether there was any.
 *
 * @param {Element} parent
 * @param {...string} selectors
 */
export function focusFirst(parent, ...selectors) {
    for (const selector of selectors) {
        const found = /** @type {Control | undefined} */ ([...parent.querySelectorAll(selector)].find(isShown));
        if (found) {
            found.focus();
            return true;
        }
    }
    return false;
}

/**
 * Notes where the focus is. If it has been lost when the result is called, that moves it to the same control in the
 * nearest ancestor that is left, or else to where `fallback` says.
 *
 * @param {() => void} fallback
 */
export function noteFocus(fallback) {
    const focused = document.activeElement;
    /** @type {Element[]} */
    const ancestors = [];
    for (let above = focused?.parentElement; above && above.localName !== 'main'; above = above.parentElement) {
        ancestors.push(above);
    }
    return () => {
        const now = document.activeElement;
        if (!focused || focused === document.body || (now && now !== document.body && isShown(now))) {
            return;
        }
        const selectors = IDENTITIES.filter(name => focused.hasAttribute(name)).map(
            name => `[${name}="${CSS.escape(focused.getAttribute(name) ?? '')}"]`,
        );
        const left = ancestors.find(isShown);
        if (!left || !focusFirst(left, ...selectors)) {
            fallback();
        }
    };
}

/** @param {Element} element */
function isShown(element) {
    return element.isConnected && !element.closest('[hidden]');
}
