// The panel of the selected function: where it is, what it costs, who calls it and what it calls.

/** @import { Child } from '../lib/dom.js' */
/** @import { Series } from '../model/figures.js' */
/** @import { Metric } from '../model/data.js' */
/** @import { Neighbours } from '../model/neighbours.js' */
/** @import { Report } from '../model/report.js' */
/** @import { Page, View } from './state.js' */
import { button, el, facts, fill, onChange, wrappable } from '../lib/dom.js';
import { editorLink } from '../lib/editor.js';
import { keepPlace } from '../lib/place.js';
import { table } from '../lib/table.js';
import { bySize, sums } from '../model/figures.js';
import { librariesUnder, neighboursOf } from '../model/neighbours.js';
import { change, costColumn, countColumns, figure, mark, nameColumn } from './cells.js';
import { linesSection, revealSlowestLine } from './lines.js';
import { runFrom } from './statements.js';

/** A longer name may not fit the heading's lines. */
const LONG_NAME = 140;

/** @type {(title: string, control: HTMLElement, ...children: Child[]) => HTMLElement} */
const section = (title, control, ...children) =>
    el('section', { 'aria-label': title }, el('h3', '', title, control), ...children);

/**
 * @param {Page} page
 * @returns {Required<Omit<View, 'keys'>>}
 */
export function detailsPanel({ report, fragment }) {
    const element = el('aside', { class: 'details', tabindex: '-1', 'aria-label': 'Selected function' });
    const render = onChange((/** @type {number | undefined} */ fn, /** @type {Metric} */ metric) => {
        element.hidden = fn === undefined;
        if (fn === undefined) {
            return;
        }
        const name = report.names[fn];
        // The search that found the function would fade all that is around it.
        const from = { search: '', zoom: '', range: '' };
        /** @type {(flow: string) => HTMLElement} */
        const flame = flow =>
            button('Flame graph', () => fragment.go({ view: 'flame', flow, root: name, ...from }), {
                title: `All its ${flow === 'up' ? 'callers' : 'callees'} as one flame graph`,
            });
        const place = report.place(fn);
        const libraries = report.isOwnOnly && libraryCalls(report, fn, metric);
        const hadFocus = element.contains(document.activeElement);
        fill(
            element,
            button('×', () => fragment.go({ fn: '' }), { class: 'round close', 'aria-label': 'Close' }),
            el('h2', 'clamped', mark(report.groupOf[fn]), ...wrappable(report.label(fn))),
            el('p', 'place muted', place ? editorLink(report.data.meta.root, place) : report.groupOf[fn].label),
            (report.label(fn) !== name || name.length > LONG_NAME) &&
                el('details', '', el('summary', '', 'In full'), el('p', { tabindex: '0' }, name)),
            report.data.graphUrl &&
                button('Call graph around it', () => fragment.go({ view: 'graph', around: name, ...from }), 'plain'),
            headline(report, fn, metric),
            linesSection(report, fn, metric),
            runFrom(report, fn),
            section('Callers', flame('up'), neighbours(report, metric, neighboursOf(report, fn, metric, 'caller'))),
            section(
                'Callees',
                flame('down'),
                neighbours(report, metric, neighboursOf(report, fn, metric, 'callee'), libraries ? '' : undefined),
                libraries,
            ),
            el('h3', '', 'All metrics'),
            costs(report, fn, metric),
        ).scrollTop = 0;
        revealSlowestLine(element);
        if (hadFocus) {
            element.focus();
        }
    });
    return { element, update: state => render(report.find(state.fn), report.metric(state.metric)) };
}

/**
 * @param {Report} report
 * @param {number} fn
 * @param {Series} series
 * @param {Metric} metric
 */
function costOf(report, fn, { now, was }, { unit }) {
    return report.isDiff ? change(now[fn], was[fn], unit) : figure(now[fn], unit);
}

/**
 * @param {Report} report
 * @param {number} fn
 * @param {Metric} metric
 */
function headline(report, fn, metric) {
    const { counter, functions } = report;
    const prefix = report.isDiff ? 'Δ ' : '';
    return facts([
        !metric.flat && [`${prefix}Self`, costOf(report, fn, report.self(metric), metric)],
        !metric.flat && [`${prefix}Total`, costOf(report, fn, functions.of(metric.key), metric)],
        counter?.flat ? [prefix + counter.label, costOf(report, fn, functions.of('ct'), counter)] : null,
    ]);
}

/**
 * @param {Report} report
 * @param {number} fn
 * @param {Metric} current
 */
function costs(report, fn, current) {
    const prefix = report.isDiff ? 'Δ ' : '';
    return table(report.metrics, [
        {
            id: 'metric',
            title: '',
            kind: 'name',
            cell: metric => el(metric === current ? 'b' : 'span', '', metric.label),
        },
        { id: 'self', title: `${prefix}Self`, cell: metric => costOf(report, fn, report.self(metric), metric) },
        {
            id: 'total',
            title: `${prefix}Total`,
            cell: metric => !metric.flat && costOf(report, fn, report.functions.of(metric.key), metric),
        },
    ]);
}

/**
 * Folded, with the costliest in sight. False if it calls no library.
 *
 * @param {Report} report with only the user's own code
 * @param {number} fn
 * @param {Metric} metric
 */
function libraryCalls(report, fn, metric) {
    const found = librariesUnder(report, fn, metric);
    const rows = [...found.fns.keys()].sort(bySize(found.costs));
    if (rows.length === 0) {
        return false;
    }
    const summary = el(
        'summary',
        '',
        metric.flat ? 'In libraries: ' : 'In libraries, as part of Self: ',
        costOf(report, 0, sums(found.costs, [rows]), metric),
        `. Most in ${report.shorterNames(found.fns[rows[0]])[1]}: `,
        costOf(report, rows[0], found.costs, metric),
    );
    const element = el('details', 'libraries', summary, neighbours(report, metric, found));
    return keepPlace(element, { read: () => [Number(element.open)], write: ([isOpen]) => (element.open = isOpen > 0) });
}

/**
 * @param {Report} report
 * @param {Metric} metric
 * @param {Neighbours} found
 */
function neighbours(report, metric, { fns, costs: series, counts, recursiveCounts }, empty = 'None.') {
    const cost = costColumn(report, { id: 'total', title: metric.label }, series, metric.unit);
    const isNested = (/** @type {number} */ row) => recursiveCounts[row] > 0 && !series.now[row] && !series.was[row];
    const nested = () => el('span', { class: 'muted', title: 'Its cost is part of an outer call’s' }, 'recursion');
    return table(
        [...fns.keys()].sort(bySize(series)),
        [
            nameColumn(report, 'Function', row => fns[row]),
            { ...cost, cell: row => (isNested(row) ? nested() : cost.cell(row)) },
            ...countColumns(report, metric.key, counts),
        ],
        { limit: 8, empty },
    );
}
