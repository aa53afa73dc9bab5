// The first page of `xprof serve`: the profiles of a directory, to open, merge and compare.

/** @import { Column } from './lib/table.js' */
import { button, el, fill, onChange, pageData } from './lib/dom.js';
import { amount, counted, moment } from './lib/format.js';
import { Fragment } from './lib/fragment.js';
import { isShortcut, matcher } from './lib/search.js';
import { replaceTable, table } from './lib/table.js';
import { applyTheme, themeSwitch } from './lib/theme.js';

/**
 * @typedef {object} Entry as cli/Serve/Directory.php lists it
 * @property {string} id the file's name as a URL holds it
 * @property {string} file
 * @property {number} time
 * @property {string} subject
 * @property {string} tags
 * @property {number | null} wt
 * @property {number | null} cpu
 * @property {number | null} memory
 * @property {string | null} problem why it cannot be read
 */

/** @type {{ directory: string, entries: Entry[] }} */
const { directory, entries } = pageData();
/** @type {Set<Entry>} */
const chosen = new Set();
/** @type {Entry[]} the earlier side of a comparison of several runs */
let baseline = [];
/** @type {Entry[]} */
let shown = [];

const fragment = new Fragment({ search: '', sort: 'time', theme: '' }, render);
const search = el('input', {
    type: 'search',
    placeholder: 'Filter profiles  ( / )',
    'aria-label': 'Filter',
    spellcheck: 'false',
});
const actions = el('div', 'toolbar');
const sheet = el('div', 'sheet');

/**
 * @param {Entry[]} files
 * @param {Entry[]} [bases]
 */
function reportUrl(files, bases = []) {
    return `/report?${[...files.map(({ id }) => `file=${id}`), ...bases.map(({ id }) => `base=${id}`)].join('&')}`;
}

/** @param {Entry} entry */
function checkbox(entry) {
    const box = el('input', { type: 'checkbox', 'aria-label': `Select ${entry.file}` });
    box.checked = chosen.has(entry);
    box.addEventListener('change', () => {
        chosen[box.checked ? 'add' : 'delete'](entry);
        renderActions();
    });
    return box;
}

/** @param {Entry} entry */
function subject(entry) {
    if (entry.problem !== null) {
        return el('span', { class: 'worse', title: entry.problem }, entry.problem);
    }
    const link = el('a', { href: reportUrl([entry]), title: entry.subject }, entry.subject || entry.file);
    return el(
        'span',
        '',
        link,
        el('small', 'muted', entry.tags),
        baseline.includes(entry) && el('small', 'tag', 'baseline'),
    );
}

/** @type {(id: 'wt' | 'cpu' | 'memory', title: string, unit: 'time' | 'bytes', help: string) => Column<Entry>} */
const cost = (id, title, unit, help) => ({
    id,
    title,
    help,
    cell: entry => entry[id] !== null && amount(entry[id], unit),
    rank: entry => entry[id] ?? -1,
});

/** @type {Column<Entry>[]} */
const COLUMNS = [
    { id: 'choice', title: '', kind: 'text', cell: entry => entry.problem === null && checkbox(entry) },
    { id: 'time', title: 'Time', kind: 'text', cell: entry => moment(entry.time), rank: entry => entry.time },
    { id: 'subject', title: 'Request or command', kind: 'name', cell: subject, rank: entry => entry.subject },
    cost('wt', 'Duration', 'time', 'Wall time per run'),
    cost('cpu', 'CPU', 'time', 'CPU time per run'),
    cost('memory', 'Memory', 'bytes', 'Growth of the peak per run'),
    {
        id: 'file',
        title: 'File',
        kind: 'name',
        cell: ({ file }) => el('span', { class: 'muted', title: file }, file),
        rank: entry => entry.file,
    },
];

/**
 * @param {Entry[]} selection
 * @param {Entry[]} [newBaseline]
 */
function choose(selection, newBaseline = baseline) {
    chosen.clear();
    selection.forEach(entry => chosen.add(entry));
    baseline = newBaseline;
    renderTable();
    renderActions();
}

function renderActions() {
    const selection = [...chosen].sort((a, b) => a.time - b.time);
    const pair = selection.length === 2 && reportUrl([selection[1]], [selection[0]]);
    const comparison = baseline.length > 0 ? selection.length > 0 && reportUrl(selection, baseline) : pair;
    /** @type {(label: string, url: string | false, title: string) => HTMLElement} */
    const link = (label, url, title) =>
        el('a', { class: 'plain', role: 'link', href: url || '', 'aria-disabled': String(!url), title }, label);
    const count = shown.length === entries.length ? '' : `${shown.length} of `;
    fill(
        actions,
        selection.length > 0
            ? button('Select none', () => choose([]), 'plain')
            : button('Select all', () => choose(shown.filter(entry => entry.problem === null)), 'plain'),
        link('Merge', selection.length > 1 && reportUrl(selection), 'Add the selected profiles up'),
        link('Compare', comparison, 'Two profiles, the older as before; or the selection with a baseline'),
        baseline.length > 0
            ? button(`Clear the baseline of ${baseline.length}`, () => choose(selection, []), 'plain')
            : selection.length > 0 && button('Use as baseline', () => choose([], selection), 'plain'),
        el(
            'p',
            { class: 'muted', role: 'status' },
            count,
            counted(entries.length, 'profile'),
            chosen.size > 0 && `, ${chosen.size} selected`,
        ),
    );
}

function renderTable() {
    replaceTable(
        sheet,
        table(shown, COLUMNS, {
            sort: fragment.state.sort,
            onSort: sort => fragment.go({ sort }),
            empty:
                entries.length > 0
                    ? 'No profile matches the filter.'
                    : 'There is no *.xprof file here yet. Record one, then reload.',
        }),
    );
}

const list = onChange((/** @type {string} */ query, /** @type {string} */ _sort) => {
    const test = matcher(query);
    shown = entries.filter(entry => !test || [entry.subject, entry.tags, entry.file, moment(entry.time)].some(test));
    renderTable();
    renderActions();
});

function render() {
    const { state } = fragment;
    applyTheme(state.theme);
    if (search.value !== state.search) {
        search.value = state.search;
    }
    list(state.search, state.sort);
}

search.addEventListener('input', () => fragment.adjust({ search: search.value }));
addEventListener('keydown', event => {
    if (event.key === '/' && isShortcut(event)) {
        search.select();
        event.preventDefault();
    }
});

document.title = `${directory} · xprof`;
fill(
    /** @type {HTMLElement} */ (document.getElementById('page')),
    el(
        'header',
        'masthead',
        el('div', 'title', el('span', 'brand', 'xprof'), el('h1', 'subject', directory), themeSwitch(fragment)),
    ),
    el('nav', '', actions, search),
    el('main', 'stage listing', sheet),
);
render();
