// What a deploy changed, as cli/Serve/ReleasesData.php gives it. Times are microseconds.

/** @import { Column } from '../lib/table.js' */
/** @import { Finding } from './details.js' */
import { card, el, facts, noteList } from '../lib/dom.js';
import { editorLink } from '../lib/editor.js';
import { amount, counted, share } from '../lib/format.js';
import { table } from '../lib/table.js';
import { reportUrl } from './data.js';
import { showSubpage } from './frame.js';

/**
 * @template Value
 * @typedef {{ before: Value, after: Value }} Pair
 */

/**
 * @typedef {{ requests: number, p50: ?number, p95: ?number, failed: number, queries: ?number }} Figures
 * @typedef {Pair<Figures | null> & { route: ?string, verdict: string, proven: Record<string, Pair<number>> }} Route
 * @typedef {Finding & { routes: string[], remedy: string, worst: string }} Change
 * @typedef {{ names: Pair<string>, routes: Route[], findings: { new: Change[], gone: Change[] },
 *     files: Pair<string[]> | null, notes: string[] }} Releases
 */

const ROWS = 10;

/**
 * @param {string} _directory
 * @param {Releases} data
 */
export function showReleases(_directory, { names, routes, findings, files, notes }) {
    const [worse, better] = ['worse', 'better'].map(verdict => routes.filter(row => row.verdict === verdict).length);
    const outcome =
        worse + better === 0
            ? 'No route changed by more than noise'
            : `Of ${counted(routes.length, 'route')}, ${worse} got worse and ${better} better`;
    /** @type {(title: string, changes: Change[], hasRemedy: boolean) => HTMLElement | false} */
    const section = (title, changes, hasRemedy) =>
        changes.length > 0 && card(title, '', ...changes.map(change => described(change, hasRemedy)));
    showSubpage(
        `From ${names.before} to ${names.after}`,
        el(
            'div',
            'cards single',
            noteList(notes),
            routes.length > 0 && card('Routes', outcome, table(routes, COLUMNS, { limit: ROWS })),
            section('New findings', findings.new, true),
            section('Findings that are gone', findings.gone, false),
        ),
        files && el('a', { class: 'plain', href: reportUrl(files.after, files.before) }, 'Compare the functions'),
    );
}

/**
 * @param {Change} change
 * @param {boolean} hasRemedy
 */
function described({ title, text, place, root, routes, remedy, worst }, hasRemedy) {
    const where = facts([place !== null && ['at', editorLink(root, place)], ['in', routes.join(', ')]]);
    return el(
        'div',
        'cause change',
        el('b', '', title),
        where,
        el('p', '', text, ' ', worst && el('a', { href: reportUrl([worst]) }, 'Open that profile')),
        hasRemedy && el('p', 'muted', remedy),
    );
}

/**
 * A figure is coloured if it changed by more than noise.
 *
 * @param {keyof Figures} id
 * @param {string} title
 * @param {(value: number) => string} format
 * @returns {Column<Route>}
 */
function pairColumn(id, title, format) {
    const text = (/** @type {Figures | null} */ side) => {
        const value = side?.[id] ?? null;
        return side === null || value === null ? '–' : format(id === 'failed' ? value / side.requests : value);
    };
    const cell = (/** @type {Route} */ { before, after, proven: { [id]: proven } }) => {
        const attributes = proven && {
            class: proven.after > proven.before ? 'worse' : 'better',
            title: `At like times of day: ${format(proven.before)} → ${format(proven.after)}`,
        };
        return el('span', attributes, [...new Set([text(before), text(after)])].join(' → '));
    };
    return { id, title, cell };
}

/** @type {Column<Route>[]} */
const COLUMNS = [
    {
        id: 'verdict',
        title: 'Verdict',
        kind: 'text',
        cell: ({ verdict }) => el('span', /worse|better/.test(verdict) ? verdict : 'muted', verdict),
    },
    {
        id: 'name',
        title: 'Route',
        kind: 'name',
        cell: ({ route }) => el('span', { title: route ?? '' }, route ?? '(none)'),
    },
    pairColumn('requests', 'Requests', value => amount(value, 'count')),
    pairColumn('p50', 'p50', value => amount(value, 'time')),
    pairColumn('p95', 'p95', value => amount(value, 'time')),
    pairColumn('failed', 'Failed', value => (value === 0 ? '0' : share(value, 1))),
    pairColumn('queries', 'Queries', value => amount(Number(value.toFixed(1)), 'count')),
];
