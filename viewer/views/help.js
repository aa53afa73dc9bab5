// The list of keys and terms.

import { button, el, facts } from '../lib/dom.js';

/** @type {[string, string][]} */
const KEYS = [
    ['1 … 8', 'Go to a view'],
    ['m  M', 'Next or previous metric'],
    ['/', 'Search by part of a name, by /pattern/, kind:sql or package:NAME; Enter selects the costliest match'],
    ['p', 'Go to the panel of the selected function, and back'],
    ['o', 'Only your own code, or all code'],
    ['b', 'Flame graph: bottom-up or top-down'],
    ['← ↑ ↓ →', 'Move among frames and rows; with Shift, pan'],
    ['Enter', 'Select, and zoom to the frame'],
    ['+  −', 'Zoom; so does the wheel with Ctrl, or a pinch. Drag to pan, or along the ruler to zoom'],
    ['n  N', 'Timeline: next or previous match, or call of the selected function'],
    ['0', 'Zoom all the way out'],
    ['Esc', 'Clear the search, then the selection'],
];

export function helpButton() {
    const dialog = el(
        'dialog',
        { 'aria-label': 'Help' },
        el('h2', '', 'Keys'),
        facts(KEYS),
        el('h2', '', 'Terms'),
        facts([
            ['Self', 'The cost of a function’s own code'],
            ['Total', 'With everything it called; recursion is counted once'],
        ]),
    );
    dialog.addEventListener('click', () => dialog.close());
    dialog.addEventListener('keydown', event => event.stopPropagation());
    document.body.append(dialog);
    return button('?', () => dialog.showModal(), { id: 'help', class: 'round', title: 'Help', 'aria-label': 'Help' });
}
