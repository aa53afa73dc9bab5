// What slow runs do that typical ones do not, as cli/Serve/OutliersData.php gives it. Times are microseconds per run.

/** @import { Column } from '../lib/table.js' */
import { card, el, facts, noteList, wrappable } from '../lib/dom.js';
import { editorButton, editorLink } from '../lib/editor.js';
import { share, signed } from '../lib/format.js';
import { table } from '../lib/table.js';
import { hourName, reportUrl } from './data.js';
import { figureColumn, showSubpage } from './frame.js';

/**
 * @typedef {object} Route
 * @property {string} route
 * @property {number} runs
 * @property {number} typical
 * @property {number} slow
 * @property {string[]} typicalFiles the ids of those that were read
 * @property {string[]} slowFiles
 */

/**
 * @typedef {object} Suspect a function or a statement
 * @property {string} name
 * @property {string | null} place
 * @property {string | null} route
 * @property {string} worst the id of the slow profile in which it took longest
 * @property {number} extra
 * @property {{ before: number, after: number } | null} calls
 */

/**
 * @typedef {Suspect & { share: number, caller: string | null, mostlyIn: string | null, seenIn: number,
 *     slowRuns: number }} Cause
 * @typedef {{ key: string, value: string, route: string | null, share: number, typical: number, typical_runs: number,
 *     slow: number, slow_runs: number }} Label
 * @typedef {{ key: string, root: string | null, notes: string[], routes: Route[], causes: Cause[], statements: Suspect[], calls: Suspect[],
 *     labels: Label[] }} Outliers
 */

const ROWS = 5;

/**
 * @param {string} directory
 * @param {Outliers} data
 */
export function showOutliers(directory, { key, root, notes, routes, causes, statements, calls, labels }) {
    /** @type {Column<{ route: string | null }>} */
    const route = {
        id: 'key',
        title: key,
        kind: 'name',
        cell: row => el('span', { title: row.route ?? '' }, row.route),
    };
    const isMixed = routes.length > 1;
    /** @type {<Row extends { route: string | null }>(title: string, caption: string, rows: Row[], columns: Column<Row>[]) => HTMLElement | false} */
    const section = (title, caption, rows, columns) =>
        rows.length > 0 && card(title, caption, table(rows, isMixed ? [...columns, route] : columns, { limit: ROWS }));
    const opens = 'A name opens the profile in which it is worst';

    showSubpage(
        `Outliers of ${isMixed ? directory : routes[0].route}`,
        el(
            'div',
            'cards single',
            noteList([
                onChoice(),
                causes.length === 0 && 'The slowest runs take no longer than the typical ones.',
                ...notes,
            ]),
            card(
                'Slow and typical runs',
                'The slowest twentieth, against the middle half. These are means without the profiler’s overhead; the list has percentiles with it',
                table(routes, [route, ...ROUTE_COLUMNS], { limit: ROWS }),
            ),
            section('What takes the extra time', opens, causes, [
                { id: 'name', title: 'Function', kind: 'name', cell: cause => described(cause, root) },
                ...CAUSE_COLUMNS,
            ]),
            section('Queries and requests', '', statements, countColumns('Statement', statements)),
            section('Called more often', '', calls, countColumns('Function', calls)),
            section('Labels of the slow runs', '', labels, LABEL_COLUMNS),
        ),
        editorButton(root),
    );
}

/** Says what the list's filter and hour have left out. */
function onChoice() {
    const query = new URLSearchParams(location.search);
    const [filter, hour] = [query.get('filter')?.trim(), Number(query.get('hour'))];
    const limits = [filter && `that match the filter “${filter}”`, hour > 0 && `from ${hourName(hour)}`].filter(
        Boolean,
    );
    ['filter', 'hour'].forEach(name => query.delete(name));
    const all = el('a', { href: `/outliers?${query}` }, 'Compare all of them');
    return limits.length > 0 && el('span', '', `Only the profiles ${limits.join(', ')} are compared. `, all);
}

/** @param {Suspect} suspect */
function link({ name, worst }) {
    return el('a', { href: `${reportUrl([worst])}#${new URLSearchParams({ fn: name })}`, title: name }, name);
}

/**
 * @param {Cause} cause
 * @param {string | null} root
 */
function described(cause, root) {
    /** @type {(term: string, text: string | null) => [string, HTMLElement] | null} */
    const fact = (term, text) => (text ? [term, el('span', '', ...wrappable(text))] : null);
    /** @type {([string, HTMLElement] | null)[]} */
    const known = [
        cause.place === null ? null : ['in', editorLink(root, cause.place)],
        fact('called from', cause.caller),
        fact('spends most in', cause.mostlyIn),
    ];
    return el('div', 'cause', el('b', '', link(cause)), facts(known));
}

/** @type {Column<{ share: number }>} */
const EXPLAINS = {
    id: 'share',
    title: 'Explains',
    help: 'Its part of the extra time',
    cell: row => share(row.share, 1),
};
/** @type {Column<Suspect>} */
const EXTRA = { id: 'extra', title: 'Extra', help: 'Per slow run', cell: row => signed(row.extra, 'time') };

/** @type {Column<Route>[]} */
const ROUTE_COLUMNS = [
    figureColumn('runs', 'Runs', 'count', row => row.runs),
    figureColumn('typical', 'Typical', 'time', row => row.typical),
    figureColumn('slow', 'Slow', 'time', row => row.slow),
    { id: 'extra', title: 'Extra', cell: row => signed(row.slow - row.typical, 'time') },
    {
        id: 'compare',
        title: '',
        cell: row => el('a', { href: reportUrl(row.slowFiles, row.typicalFiles) }, 'Compare in a report'),
    },
];

/** @type {Column<Cause>[]} */
const CAUSE_COLUMNS = [
    { id: 'seen', title: 'Slow runs', cell: row => `${row.seenIn} of ${row.slowRuns}` },
    EXTRA,
    EXPLAINS,
];

/** @type {Column<Label>[]} */
const LABEL_COLUMNS = [
    { id: 'name', title: 'Label', kind: 'name', cell: row => `${row.key}=${row.value}` },
    { id: 'typical', title: 'Typical runs', cell: row => `${row.typical} of ${row.typical_runs}` },
    { id: 'slow', title: 'Slow runs', cell: row => `${row.slow} of ${row.slow_runs}` },
    EXPLAINS,
];

/**
 * @param {string} noun
 * @param {Suspect[]} rows
 * @returns {Column<Suspect>[]}
 */
function countColumns(noun, rows) {
    /** @type {Column<Suspect>[]} */
    const calls = [
        figureColumn('typical', 'Typical calls', 'count', row => row.calls?.before ?? null),
        figureColumn('slow', 'Slow calls', 'count', row => row.calls?.after ?? null),
    ];
    return [{ id: 'name', title: noun, kind: 'name', cell: link }, ...(rows[0]?.calls ? calls : []), EXTRA];
}
