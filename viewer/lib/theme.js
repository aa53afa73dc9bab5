// Light and dark: the system's choice, unless the reader has made one.

import { button } from './dom.js';
import { stored } from './storage.js';

const system = matchMedia('(prefers-color-scheme: dark)');

export function isDark() {
    return document.documentElement.dataset.theme === 'dark';
}

/** @param {string} suggested by the URL: `light`, `dark`, or anything else for the system's */
export function applyTheme(suggested) {
    const theme = choice() ?? suggested;
    const dark = theme === 'dark' || (theme !== 'light' && system.matches);
    document.documentElement.dataset.theme = dark ? 'dark' : 'light';
}

/** @param {{ adjust(changes: {}): void }} fragment */
export function themeSwitch(fragment) {
    const redraw = () => fragment.adjust({});
    system.addEventListener('change', redraw);
    addEventListener('pageshow', event => event.persisted && redraw());
    const toggle = () => {
        choice(isDark() ? 'light' : 'dark');
        redraw();
    };
    return button('', toggle, { class: 'round theme', title: 'Light or dark', 'aria-label': 'Light or dark' });
}

/**
 * The reader's choice. It is no step in the history. It holds for the browser's tab, or for all pages of a server.
 *
 * @param {string} [made] a new one
 */
function choice(made) {
    return stored(location.protocol === 'file:' ? 'sessionStorage' : 'localStorage', 'theme', made);
}

/** @param {string} name of a custom property in the style sheet, without the dashes */
export function themeValue(name) {
    return getComputedStyle(document.documentElement).getPropertyValue(`--${name}`);
}
