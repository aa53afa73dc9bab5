// The view that the report opens on: which functions cost most, and how the program gets to the cost.

/** @import { Metric } from '../model/data.js' */
/** @import { Report } from '../model/report.js' */
/** @import { Page, View } from './state.js' */
import { button, card, el, fill, onChange } from '../lib/dom.js';
import { focusFirst } from '../lib/focus.js';
import { counted, share, signed } from '../lib/format.js';
import { table } from '../lib/table.js';
import { markColor } from '../model/groups.js';
import { costColumn, countColumns, mark, nameColumn } from './cells.js';
import { findings } from './findings.js';

const TOP_ROWS = 10;
/** The heaviest path ends where less than this share is left. */
const LEAST_SHARE = 0.03;

/**
 * @param {Page} page
 * @returns {View}
 */
export function summaryView(page) {
    const { report } = page;
    const element = el('div', 'cards');
    const render = onChange((/** @type {Metric} */ metric) => {
        if (report.isDiff) {
            fill(
                element,
                ranking(report, metric, 'Got worse', 1),
                ranking(report, metric, 'Got better', -1),
                pathCard(page, metric),
            );
        } else {
            fill(
                element,
                findings(page),
                ranking(report, metric, 'Top functions', 1),
                pathCard(page, metric),
                groupsCard(report, metric),
            );
        }
    });
    return { element, update: state => render(report.metric(state.metric)) };
}

/**
 * @param {Report} report
 * @param {Metric} metric
 * @param {string} title
 * @param {1 | -1} sign of the costs, or of the changes, to list
 */
function ranking(report, metric, title, sign) {
    const self = report.self(metric);
    const rows = [...report.names.keys()].filter(fn => sign * (self.now[fn] - self.was[fn]) > 0);
    const columns = [
        nameColumn(report, 'Function', (/** @type {number} */ fn) => fn),
        costColumn(
            report,
            { id: 'self', title: metric.flat ? metric.label : 'Self' },
            self,
            metric.unit,
            report.shareBase(metric),
        ),
        ...countColumns(report, metric.key),
    ];
    const caption = `${metric.label}${metric.flat ? '' : ', without callees'}${report.isDiff ? ', per run' : ''}`;
    const limit = report.isDiff ? 8 : TOP_ROWS;
    return card(title, caption, table(rows, columns, { sort: sign > 0 ? 'self' : '-self', limit, empty: 'None.' }));
}

/**
 * In a comparison, the path follows the change, in the direction that the whole went.
 *
 * @param {Page} page
 * @param {Metric} metric
 */
function pathCard({ report, fragment }, metric) {
    const { tree } = report;
    const { total, self } = tree.measure(metric);
    const sign = report.isDiff && total.now[0] < total.was[0] ? -1 : 1;
    const cost = (/** @type {number} */ node) => sign * (total.now[node] - total.was[node]);
    const path = tree.heaviestPath(cost, Math.abs(cost(0)) * LEAST_SHARE);

    // A long path is shown by its ends and by the steps where most of the cost leaves it.
    const loss = (/** @type {number} */ step) =>
        step === 0 || step === path.length - 1 ? Infinity : cost(path[step]) - cost(path[step + 1]);
    const kept = [...path.keys()]
        .sort((a, b) => loss(b) - loss(a) || 0)
        .slice(0, TOP_ROWS)
        .sort((a, b) => a - b);
    const skipped = new Map(kept.map((step, i) => [path[step], step - (kept[i - 1] ?? -1) - 1]));

    const holder = el('div', 'path');
    const render = (/** @type {boolean} */ isWhole) =>
        fill(
            holder,
            table(isWhole ? path : kept.map(step => path[step]), [
                nameColumn(report, 'Function', node => tree.fn[node]),
                {
                    id: 'skipped',
                    title: '',
                    cell: node => {
                        const count = isWhole ? 0 : (skipped.get(node) ?? 0);
                        return (
                            count > 0 &&
                            button(
                                `via ${count} more`,
                                () => focusFirst(render(true), `[data-fn="${tree.fn[node]}"]`),
                                {
                                    title: `Show ${counted(count, 'frame')} above`,
                                },
                            )
                        );
                    },
                },
                costColumn(report, { id: 'self', title: 'Self' }, self, metric.unit),
                costColumn(report, { id: 'total', title: 'Total' }, total, metric.unit, report.shareBase(metric)),
            ]),
        );
    render(false);

    const zoom = `${path.at(-1)}.${path.length - 1}`;
    const show = button(
        'Show in the flame graph',
        () => fragment.go({ view: 'flame', flow: 'down', root: '', range: '', zoom }),
        'more',
    );
    return report.isDiff
        ? card('Path of the change', `Where ${signed(sign * cost(0), metric.unit)} comes from`, holder, show)
        : card('Heaviest path', 'From main() down, always into the costliest callee', holder, show);
}

/**
 * @param {Report} report
 * @param {Metric} metric
 */
function groupsCard(report, metric) {
    const { now } = report.self(metric);
    const whole = report.shareBase(metric);
    const parts = report.groups
        .map(group => ({ group, cost: group.members.reduce((sum, fn) => sum + now[fn], 0) }))
        .filter(({ cost }) => cost > whole / 1000)
        .sort((a, b) => b.cost - a.cost);
    const strip = el(
        'div',
        'strip',
        ...parts.map(({ group, cost }) => {
            const piece = el('i', { title: group.label });
            piece.style.flex = String((100 * cost) / whole);
            piece.style.background = markColor(group);
            return piece;
        }),
    );
    const legend = el(
        'div',
        'legend',
        ...parts.map(({ group, cost }) => el('span', '', mark(group), group.label, el('b', '', share(cost, whole)))),
    );
    return whole > 0 && card('By namespace', `${metric.label}, without callees`, strip, legend);
}
