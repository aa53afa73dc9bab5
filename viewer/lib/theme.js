// Light and dark: the system's choice, unless the reader has made one.

import { button } from './dom.js';

const system = matchMedia('(prefers-color-scheme: dark)');

export function isDark() {
    return document.documentElement.dataset.theme === 'dark';
}

/** @param {string} choice `light`, `dark`, or anything else for the system's */
export function applyTheme(choice) {
    const dark = choice === 'dark' || (choice !== 'light' && system.matches);
    document.documentElement.dataset.theme = dark ? 'dark' : 'light';
}

/** @param {{ adjust(changes: { theme?: string }): void }} fragment */
export function themeSwitch(fragment) {
    system.addEventListener('change', () => fragment.adjust({}));
    const toggle = () => fragment.adjust({ theme: isDark() ? 'light' : 'dark' });
    return button('', toggle, { class: 'round theme', title: 'Light or dark', 'aria-label': 'Light or dark' });
}

/** @param {string} name of a custom property in the style sheet, without the dashes */
export function themeValue(name) {
    return getComputedStyle(document.documentElement).getPropertyValue(`--${name}`);
}
