// The list of keys and terms.

import { button, el, facts } from '../lib/dom.js';

/** @type {[string, string][]} */
const KEYS = [
    ['1 … 8', 'Go to a view'],
    ['m  M', 'Next or previous metric'],
    ['/', 'Search a name, a file, a holder, /pattern/, kind:sql or package:NAME; Enter selects the costliest match'],
    ['p', 'Go to the panel of the selected function, and back'],
    ['o', 'Only your own code, or all code'],
    ['b', 'Flame graph: bottom-up or top-down'],
    ['← ↑ ↓ →', 'Move among frames, rows and holders; with Shift, pan'],
    ['Enter', 'Select, and zoom to the frame'],
    ['+  −', 'Zoom; so does the wheel with Ctrl, or a pinch. Drag to pan, or along the ruler to zoom'],
    [
        'n  N',
        'Next or previous match, call of the selected function, or suspension; in the flame graph, the widest match',
    ],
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
            ['Query', 'One box in the timeline; its other steps, such as preparing and fetching, are low bars'],
            ['Memory', 'Is measured at calls and returns; where it rose between two, the curve is pale'],
        ]),
    );
    dialog.addEventListener('click', () => dialog.close());
    dialog.addEventListener('keydown', event => event.stopPropagation());
    document.body.append(dialog);
    return button('?', () => dialog.showModal(), { id: 'help', class: 'round', title: 'Help', 'aria-label': 'Help' });
}
