// A row for each route, or for each value of another key.

/** @import { Fragment } from '../lib/fragment.js' */
/** @import { Column } from '../lib/table.js' */
/** @import { Group, State } from './data.js' */
import { button, el } from '../lib/dom.js';
import { amount, share } from '../lib/format.js';
import { table } from '../lib/table.js';
import { outliersUrl, reportUrl } from './data.js';
import { figureColumn, seriesClass } from './frame.js';

/**
 * @param {Group[]} groups
 * @param {Fragment<State>} fragment
 */
export function routesTable(groups, fragment) {
    const { state } = fragment;
    const whole = groups.reduce((sum, group) => sum + group.total, 0);
    const isCounted = groups.some(group => group.counted);
    const hasWeights = isCounted || groups.some(group => group.requests !== group.runs);
    /** @type {(id: 'p50' | 'p95' | 'p99' | 'max' | 'total', title: string, help: string) => Column<Group>} */
    const time = (id, title, help) => figureColumn(id, title, 'time', group => group[id], help);
    const max = time('max', 'Slowest', 'A click opens that profile, if it was saved');

    const name = (/** @type {Group} */ group) =>
        el(
            'span',
            { class: 'route', 'data-id': group.id },
            el('i', `mark ${seriesClass(groups.indexOf(group))}`),
            button(group.key || '""', () => fragment.go({ group: group.id, view: 'profiles' }), {
                title: group.key,
                'data-name': group.id,
            }),
            ...group.doubts.map(doubt => el('small', 'tag', doubt)),
        );
    const bar = (/** @type {Group} */ group) => {
        const element = el('span', 'bar', share(group.total, whole));
        element.style.setProperty('--fill', `${(100 * group.total) / (whole || 1)}%`);
        return el('span', 'pair', element);
    };
    const outliers = (/** @type {Group} */ group) =>
        group.canCompare &&
        el(
            'a',
            { href: outliersUrl(state, group.id), 'aria-label': `Outliers of ${group.key}`, 'data-stop': 'true' },
            'Outliers',
        );

    /** @type {(Column<Group> | false)[]} */
    const columns = [
        { id: 'key', title: state.by, kind: 'name', cell: name, rank: group => group.key },
        time('total', 'Total', 'The duration of all its requests together'),
        { id: 'share', title: 'Share', cell: bar },
        hasWeights &&
            figureColumn(
                'requests',
                'Requests',
                'count',
                group => group.requests,
                isCounted ? 'All that were counted' : 'That they stand for',
            ),
        figureColumn('runs', hasWeights ? 'Saved' : 'Runs', 'count', group => group.runs),
        time('p50', 'p50', 'Half of the requests took no longer'),
        time('p95', 'p95', '19 in 20 requests took no longer'),
        time('p99', 'p99', '99 in 100 requests took no longer'),
        {
            ...max,
            cell: group =>
                group.slowest === null
                    ? max.cell(group)
                    : el('a', { href: reportUrl([group.slowest]) }, max.cell(group)),
        },
        groups.some(group => group.queries) &&
            figureColumn(
                'queries',
                'Statements',
                'count',
                group => group.queries && Number(group.queries.toFixed(1)),
                'Per request',
            ),
        groups.some(group => group.failed > 0) && {
            id: 'failed',
            title: 'Failed',
            cell: group => el('span', group.failed > 0 ? 'worse' : 'muted', amount(group.failed, 'count')),
            rank: group => group.failed,
        },
        { id: 'outliers', title: '', cell: outliers },
    ];
    const wanted = columns.flatMap(column => column || []);
    return table(groups, wanted, { sort: state.rank, onSort: rank => fragment.go({ rank }) });
}
