// Links that open a `file:line` in the reader's editor, and the dialog that says which editor and where the code is.

/** @import { Child } from './dom.js' */
import { button, el, wrappable } from './dom.js';
import { stored } from './storage.js';

/** @type {Record<string, ((path: string, line: string) => string) | undefined>} */
const EDITORS = {
    PhpStorm: (path, line) => `phpstorm://open?file=${encodeURIComponent(path)}&line=${line}`,
    'VS Code': (path, line) =>
        `vscode://file/${path.replace(/^\//, '').replace(/[^/:]+/g, encodeURIComponent)}:${line}`,
};

/**
 * `folders` are pairs: one as profiles have it, and the same on this computer. The latest comes first.
 *
 * @returns {{ editor: string, folders: string[][] }}
 */
function settings() {
    return stored('localStorage', 'editor') ?? { editor: '', folders: [] };
}

/**
 * Until the reader has chosen an editor, a click asks for one. What is no file, such as `phar://…`, stays text.
 *
 * @param {string | null} root where the profile's relative paths start
 * @param {string} place `file:line`, or a file
 * @param {Child[]} [label]
 */
export function editorLink(root, place, label = wrappable(place)) {
    const [, file, line = '1'] = /^(.*?)(?::(\d+))?$/s.exec(place) ?? [];
    if (/^\w{2,}:\/\//.test(file)) {
        return el('span', '', ...label);
    }
    const path = normalized(isAbsolute(file) || !root ? file : `${root}/${file}`);
    const link = el('a', { 'data-path': path, 'data-line': line, title: 'Open in your editor' }, ...label);
    link.addEventListener('click', event => {
        // Another tab may have changed the settings.
        if (!setAddress(link)) {
            event.preventDefault();
            askForEditor(root, link);
        }
    });
    setAddress(link);
    return link;
}

/** @param {string | null} root */
export function editorButton(root) {
    return button('Editor', () => askForEditor(root), { class: 'plain', title: 'Where a click on a file opens it' });
}

/**
 * Returns whether the settings say enough to open it.
 *
 * @param {Element} link
 */
function setAddress(link) {
    const { editor, folders } = settings();
    const path = link.getAttribute('data-path') ?? '';
    const [from, to] = mappingOf(path, folders) ?? ['', ''];
    const local = to ? `${to}/${path.slice(from.length).replace(/^\//, '')}` : path;
    const url = isAbsolute(local) && EDITORS[editor]?.(local, link.getAttribute('data-line') ?? '');
    link.setAttribute('href', url || '#');
    return Boolean(url);
}

/**
 * An empty folder stands for the root of a profile that names none.
 *
 * @param {string} path
 * @param {string[][]} folders
 */
function mappingOf(path, folders) {
    return folders.find(([from]) => (from ? `${path}/`.startsWith(from.replace(/\/?$/, '/')) : !isAbsolute(path)));
}

/** @param {string} path */
function isAbsolute(path) {
    return /^([a-z]:)?[/\\]/i.test(path);
}

/**
 * With single forward slashes, so that a profile cannot name a share on another computer, and with no `..`.
 *
 * @param {string} path
 */
function normalized(path) {
    /** @type {string[]} */
    const parts = [];
    for (const part of path.split(/[/\\]/).filter(name => name !== '' && name !== '.')) {
        if (part === '..' && parts.length > 0 && parts.at(-1) !== '..') {
            parts.pop();
        } else {
            parts.push(part);
        }
    }
    return (/^[/\\]/.test(path) ? '/' : '') + parts.join('/');
}

/**
 * @param {string | null} root
 * @param {HTMLElement} [link] is followed afterwards
 */
function askForEditor(root, link) {
    const { editor, folders } = settings();
    const folder = normalized(root ?? '');
    const mapping = mappingOf(folder, folders);
    const choice = el('select', '', ...Object.keys(EDITORS).map(name => el('option', '', name)));
    choice.value = editor || choice.value;
    const from = el('input', { value: mapping?.[0] ?? folder, spellcheck: 'false' });
    const to = el('input', { value: mapping?.[1] ?? '', spellcheck: 'false', placeholder: folder && 'The same' });
    const save = () => {
        const pair = [normalized(from.value.trim()), to.value.trim().replaceAll('\\', '/').replace(/\/+$/, '')];
        if (pair[1] && !isAbsolute(pair[1])) {
            to.setCustomValidity('Give the whole path, such as /home/me/shop or C:\\shop.');
            to.reportValidity();
            return;
        }
        const others = folders.filter(other => other !== mapping && other[0] !== pair[0]);
        stored('localStorage', 'editor', { editor: choice.value, folders: pair[1] ? [pair, ...others] : others });
        document.querySelectorAll('a[data-path]').forEach(setAddress);
        dialog.close();
        link?.click();
    };
    const dialog = el(
        'dialog',
        { class: 'editor', 'aria-label': 'Editor' },
        el('h2', '', 'Open files in your editor'),
        el('label', '', 'Editor', choice),
        el('p', 'muted', 'If the code ran in a container or on a server, say where you have it.'),
        el('label', '', 'Folder in the profile', from),
        el('label', '', 'Folder on this computer', to),
        el(
            'div',
            '',
            button('Cancel', () => dialog.close(), 'plain'),
            button('Save', save, 'plain'),
        ),
    );
    dialog.addEventListener('keydown', event => {
        event.stopPropagation();
        if (event.key === 'Enter' && event.target instanceof HTMLInputElement) {
            event.preventDefault();
            save();
        }
    });
    dialog.addEventListener('close', () => dialog.remove());
    document.body.append(dialog);
    dialog.showModal();
}
