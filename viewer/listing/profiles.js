// A row for each profile.

/** @import { Fragment } from '../lib/fragment.js' */
/** @import { Column } from '../lib/table.js' */
/** @import { Entry, Listing, State } from './data.js' */
/** @import { Finding } from './details.js' */
/** @import { Memory } from './memory.js' */
import { el, fill, onChange, wrappable } from '../lib/dom.js';
import { editorLink } from '../lib/editor.js';
import { amount, moment } from '../lib/format.js';
import { table } from '../lib/table.js';
import { actions, groupMenu } from './actions.js';
import { reportUrl } from './data.js';
import { Details } from './details.js';
import { figureColumn } from './frame.js';

/**
 * @param {Fragment<State>} fragment
 * @param {Memory} memory
 * @param {() => void} redraw is called when the order of the rows has changed
 */
export function profilesView(fragment, memory, redraw) {
    const buttons = el('div', 'buttons');
    const reading = el('span', 'reading muted');
    /** @type {Listing} */
    let listing;
    /** @type {Entry[]} */
    let shown = [];
    /** @type {Map<string, (() => void)[]>} what refills the cells that can change, by their entry's id */
    let updates = new Map();
    const update = (/** @type {string} */ id) => updates.get(id)?.forEach(refill => refill());
    /** The id of the box that was last clicked, where a range starts. */
    let anchor = '';

    /** @type {(path: '/costs' | '/findings', sorts: RegExp) => Details & { isSortedBy: () => boolean }} */
    const source = (path, sorts) => {
        const isSortedBy = () => sorts.test(fragment.state.sort);
        const details = new Details(path, entries => {
            entries.forEach(({ id }) => update(id));
            const left = isSortedBy() ? details.waiting : 0;
            fill(reading, left > 0 && `Reading the profiles to sort them: ${amount(left, 'count')} to go`);
            if (entries.length > 0 && left === 0 && isSortedBy()) {
                redraw();
            }
        });
        return Object.assign(details, { isSortedBy });
    };
    const [costs, findings] = [source('/costs', /^-?(cpu|memory)$/), source('/findings', /^-?statements$/)];

    /** @type {Map<Element, Entry>} by the rows' first cells */
    const drawn = new Map();
    /** @type {Set<Element>} */
    const inView = new Set();
    const watcher = new IntersectionObserver(changes => {
        changes.forEach(({ target, isIntersecting }) => inView[isIntersecting ? 'add' : 'delete'](target));
        const visible = [...drawn].flatMap(([cell, entry]) => (inView.has(cell) ? [entry] : []));
        [costs, findings].forEach(details => details.want(details.isSortedBy() ? shown : visible));
    });

    /** @type {(entry: Entry, refill: () => void) => void} */
    const keepFilled = (entry, refill) => {
        updates.set(entry.id, [...(updates.get(entry.id) ?? []), refill]);
        refill();
    };

    function showActions() {
        const focused = [...buttons.children].findIndex(child => child === document.activeElement);
        fill(buttons, ...actions(listing, shown, memory, showTicks));
        /** @type {HTMLElement | undefined} */ (buttons.children[focused])?.focus();
    }

    function showTicks() {
        [...updates.keys()].forEach(update);
        memory.saveChoice();
        showActions();
    }

    /** @type {(entries: Entry[], isTicked: boolean) => void} */
    const tick = (entries, isTicked) => {
        const free = entries.filter(entry => entry.problem === null && !memory.baseline.has(entry.id));
        free.forEach(({ id }) => memory.ticks[isTicked ? 'add' : 'delete'](id));
        showTicks();
    };
    const menu = groupMenu(isWanted => {
        memory.ticks.clear();
        tick(shown.filter(isWanted), true);
    });

    /** @param {Entry} entry */
    function checkbox(entry) {
        // A browser would otherwise tick boxes by their position after Back.
        const box = el('input', { type: 'checkbox', autocomplete: 'off', 'aria-label': `Select ${entry.file}` });
        const tag = el('small', 'tag', 'baseline');
        box.addEventListener('click', ({ shiftKey }) => {
            const rows = [...drawn.values()];
            const [from, to] = [rows.findIndex(({ id }) => id === anchor), rows.indexOf(entry)];
            anchor = entry.id;
            tick(shiftKey && from >= 0 ? rows.slice(Math.min(from, to), Math.max(from, to) + 1) : [entry], box.checked);
        });
        keepFilled(entry, () => {
            box.checked = memory.ticks.has(entry.id);
            box.hidden = memory.baseline.has(entry.id);
            tag.hidden = !box.hidden;
        });
        const cell = el('div', '', box, tag);
        drawn.set(cell, entry);
        watcher.observe(cell);
        return cell;
    }

    /** @type {(column: Column<Entry>) => Column<Entry>} */
    const lazy = column => ({
        ...column,
        cell: entry => {
            const element = el('span');
            const filled = onChange((/** @type {unknown[]} */ ..._details) => fill(element, column.cell(entry)));
            keepFilled(entry, () => filled(costs.of(entry), findings.of(entry)));
            return element;
        },
    });
    const statements = (/** @type {Entry} */ entry) => findings.of(entry)?.statements ?? null;

    /** @type {Column<Entry>[]} */
    const columns = [
        { id: 'choice', title: '', kind: 'text', cell: entry => entry.problem === null && checkbox(entry) },
        { id: 'time', title: 'Time', kind: 'text', cell: timeCell, rank: entry => entry.time },
        { id: 'subject', title: 'Request or command', kind: 'name', cell: subjectCell, rank: entry => entry.subject },
        { id: 'status', title: 'Status', kind: 'text', cell: statusCell, rank: entry => entry.status ?? -1 },
        figureColumn('wt', 'Duration', 'time', entry => entry.wt, 'Elapsed time per run'),
        lazy(figureColumn('cpu', 'CPU', 'time', entry => costs.of(entry)?.cpu ?? null, 'CPU time per run')),
        lazy(
            figureColumn(
                'memory',
                'Memory',
                'bytes',
                entry => costs.of(entry)?.memory ?? null,
                'Growth of the peak per run',
            ),
        ),
        lazy(figureColumn('statements', 'Statements', 'count', statements, 'Queries, requests and commands per run')),
        lazy({
            id: 'finding',
            title: 'Top finding',
            kind: 'name',
            cell: entry => findingCell(findings.of(entry)?.finding),
        }),
        { id: 'file', title: 'File', kind: 'name', cell: fileCell, rank: entry => entry.file },
    ];

    /**
     * @param {Listing} all
     * @param {Entry[]} left by the filter
     */
    const show = (all, left) => {
        [listing, shown, updates] = [all, left, new Map()];
        watcher.disconnect();
        [drawn, inView].forEach(collection => collection.clear());
        [costs, findings].forEach(details => details.isSortedBy() && details.want(shown));
        showActions();
        menu.show(shown);
        return table(shown, columns, { sort: fragment.state.sort, onSort: sort => fragment.go({ sort }) });
    };
    return { toolbar: el('div', 'toolbar', menu.element, buttons, reading), show };
}

/** @param {Finding | null | undefined} finding */
function findingCell(finding) {
    if (!finding) {
        return null;
    }
    const { title, text, place, root } = finding;
    const link = place !== null && editorLink(root, place, wrappable(place.replace(/.*[/\\]/, '')));
    return el('div', { title: text }, el('b', '', title), ' ', el('small', '', link));
}

/** @param {Entry} entry */
function timeCell(entry) {
    return el('span', { 'data-id': entry.id }, moment(entry.time));
}

/** @param {Entry} entry */
function subjectCell({ id, subject, file, tags, problem }) {
    if (problem !== null) {
        return el('span', 'worse problem', problem);
    }
    const link = el('a', { href: reportUrl([id]), title: subject, 'data-name': id }, subject || file);
    const labels = tags && el('div', 'labels muted', ...tags.split(' · ').map(tag => el('small', { title: tag }, tag)));
    return el('div', 'request', link, labels);
}

/** @param {Entry} entry */
function statusCell({ status, failure }) {
    return el('span', failure === null ? 'muted' : 'worse', failure ?? String(status ?? ''));
}

/** @param {Entry} entry */
function fileCell({ file }) {
    return el('small', 'muted', file);
}
