// A row for each profile.

/** @import { Fragment } from '../lib/fragment.js' */
/** @import { Column } from '../lib/table.js' */
/** @import { Entry, State } from './data.js' */
/** @import { Memory } from './memory.js' */
import { button, el, fill } from '../lib/dom.js';
import { amount, moment } from '../lib/format.js';
import { table } from '../lib/table.js';
import { actions } from './actions.js';
import { Costs } from './costs.js';
import { reportUrl } from './data.js';
import { figureColumn } from './frame.js';

/** With more files than these, CPU and memory wait until the reader asks. */
const READ_UNASKED = 100;

/**
 * @param {Fragment<State>} fragment
 * @param {Memory} memory
 * @param {() => void} redraw is called when the order of the rows has changed
 */
export function profilesView(fragment, memory, redraw) {
    const buttons = el('div', 'toolbar');
    const reading = el('span', 'reading muted');
    /** @type {Entry[]} */
    let entries = [];
    /** @type {Entry[]} */
    let shown = [];
    /** @type {Map<string, (() => void)[]>} what refills the cells that can change, by their entry's id */
    let updates = new Map();
    const update = (/** @type {string} */ id) => updates.get(id)?.forEach(refill => refill());
    const isSortedByCost = () => /^-?(cpu|memory)$/.test(fragment.state.sort);
    const costs = new Costs(ids => {
        ids.forEach(update);
        showReading();
        if (ids.length > 0 && !costs.isBusy && isSortedByCost()) {
            redraw();
        }
    });

    /** @type {(entry: Entry, refill: () => void) => void} */
    const keepFilled = (entry, refill) => {
        updates.set(entry.id, [...(updates.get(entry.id) ?? []), refill]);
        refill();
    };

    function showActions() {
        const onChange = () => {
            [...updates.keys()].forEach(update);
            memory.saveChoice();
            showActions();
        };
        const focused = [...buttons.children].findIndex(child => child === document.activeElement);
        fill(buttons, ...actions(entries, shown, memory, onChange), reading);
        /** @type {HTMLElement | undefined} */ (buttons.children[focused])?.focus();
    }

    function showReading() {
        const left = costs.missing(shown).length;
        const read = () => {
            costs.want(shown);
            showReading();
        };
        fill(
            reading,
            costs.isBusy
                ? `Reading CPU and memory: ${amount(left, 'count')} to go`
                : left > 0 && button('Read CPU and memory', read, 'plain'),
        );
    }

    /** @param {Entry} entry */
    function checkbox(entry) {
        // A browser would otherwise tick boxes by their position after Back.
        const box = el('input', { type: 'checkbox', autocomplete: 'off', 'aria-label': `Select ${entry.file}` });
        const tag = el('small', 'tag', 'baseline');
        box.addEventListener('change', () => {
            memory.ticks[box.checked ? 'add' : 'delete'](entry.id);
            memory.saveChoice();
            showActions();
        });
        keepFilled(entry, () => {
            box.checked = memory.ticks.has(entry.id);
            box.hidden = memory.baseline.has(entry.id);
            tag.hidden = !box.hidden;
        });
        return el('span', '', box, tag);
    }

    /** @type {(id: 'cpu' | 'memory', title: string, unit: 'time' | 'bytes', help: string) => Column<Entry>} */
    const cost = (id, title, unit, help) => {
        const value = (/** @type {Entry} */ entry) => costs.known.get(entry.id)?.[id] ?? null;
        const column = figureColumn(id, title, unit, value, help);
        const cell = (/** @type {Entry} */ entry) => {
            const element = el('span');
            keepFilled(entry, () => fill(element, column.cell(entry)));
            return element;
        };
        return { ...column, cell };
    };

    /** @type {Column<Entry>[]} */
    const columns = [
        { id: 'choice', title: '', kind: 'text', cell: entry => entry.problem === null && checkbox(entry) },
        { id: 'time', title: 'Time', kind: 'text', cell: timeCell, rank: entry => entry.time },
        { id: 'subject', title: 'Request or command', kind: 'name', cell: subjectCell, rank: entry => entry.subject },
        { id: 'labels', title: 'Labels', kind: 'name', cell: labelsCell, rank: entry => entry.tags },
        { id: 'status', title: 'Status', kind: 'text', cell: statusCell, rank: entry => entry.status ?? -1 },
        figureColumn('wt', 'Duration', 'time', entry => entry.wt, 'Elapsed time per run'),
        cost('cpu', 'CPU', 'time', 'CPU time per run'),
        cost('memory', 'Memory', 'bytes', 'Growth of the peak per run'),
        { id: 'file', title: 'File', kind: 'name', cell: fileCell, rank: entry => entry.file },
    ];

    /**
     * @param {Entry[]} all
     * @param {Entry[]} left by the filter
     */
    const show = (all, left) => {
        [entries, shown, updates] = [all, left, new Map()];
        costs.want(isSortedByCost() || costs.missing(shown).length <= READ_UNASKED ? shown : []);
        showActions();
        showReading();
        const hasLabels = shown.some(entry => entry.tags !== '');
        const wanted = columns.filter(column => column.id !== 'labels' || hasLabels);
        return table(shown, wanted, { sort: fragment.state.sort, onSort: sort => fragment.go({ sort }) });
    };
    return { toolbar: buttons, show };
}

/** @param {Entry} entry */
function timeCell(entry) {
    return el('span', { 'data-id': entry.id }, moment(entry.time));
}

/** @param {Entry} entry */
function subjectCell({ id, subject, file, problem }) {
    return problem === null
        ? el('a', { href: reportUrl([id]), title: subject }, subject || file)
        : el('span', { class: 'worse', title: problem }, problem);
}

/** @param {Entry} entry */
function labelsCell({ tags }) {
    return el('div', 'muted', ...tags.split(' · ').map(tag => el('small', { title: tag }, tag)));
}

/** @param {Entry} entry */
function statusCell({ status, failure }) {
    return el('span', failure === null ? 'muted' : 'worse', failure ?? String(status ?? ''));
}

/** @param {Entry} entry */
function fileCell({ file }) {
    return el('span', { class: 'muted', title: file }, file);
}
