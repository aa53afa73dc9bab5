// The heaviest path, as cli/Analysis/HeaviestPath.php found it.

/** @import { Metric } from '../model/data.js' */
/** @import { Report } from '../model/report.js' */
/** @import { Tree } from '../model/tree.js' */
/** @import { Page } from './state.js' */
import { button, card, el, fill } from '../lib/dom.js';
import { focusFirst } from '../lib/focus.js';
import { counted, signed } from '../lib/format.js';
import { table } from '../lib/table.js';
import { sums } from '../model/figures.js';
import { costColumn, nameColumn } from './cells.js';

const MOST_STEPS = 10;

/**
 * @param {Page} page
 * @param {Metric} metric
 * @param {boolean} isOwnChosen whether the reader asked to leave the libraries out
 */
export function pathCard({ report: scoped, fragment }, metric, isOwnChosen) {
    const functionsOn = (/** @type {Report} */ { data, tree }) => data.paths[metric.key].map(([node]) => tree.fn[node]);
    const isHeaviest = functionsOn(scoped).every(fn => functionsOn(scoped.all).includes(fn));
    const report = isHeaviest || isOwnChosen ? scoped : scoped.all;
    const { tree } = report;
    const { rows, steps } = withLibraries(tree, report.data.paths[metric.key]);
    const [total, self] = [sums(tree.measure(metric).total, rows), sums(tree.measure(metric).self, rows)];
    const fnOf = (/** @type {number} */ row) => tree.fn[rows[row][0]];

    // A long path is shown by its ends and by the steps where most of the cost leaves it.
    const cost = (/** @type {number} */ step) => Math.abs(total.now[steps[step]] - total.was[steps[step]]);
    const loss = (/** @type {number} */ step) =>
        step === 0 || step === steps.length - 1 ? Infinity : cost(step) - cost(step + 1);
    const kept = [...steps.keys()]
        .sort((a, b) => loss(b) - loss(a) || 0)
        .slice(0, MOST_STEPS)
        .map(step => steps[step])
        .sort((a, b) => a - b);

    const holder = el('div', 'path');
    const render = (/** @type {number[]} */ shown) => {
        const skipped = new Map(shown.map((row, i) => [row, row - (shown[i - 1] ?? -1) - 1]));
        const more = (/** @type {number} */ row) => {
            const count = skipped.get(row) ?? 0;
            const expand = () => focusFirst(render([...rows.keys()]), `[data-fn="${fnOf(row)}"]`);
            return count > 0 && button(`via ${count} more`, expand, { title: `Show ${counted(count, 'frame')} above` });
        };
        return fill(
            holder,
            table(shown, [
                nameColumn(report, 'Function', fnOf),
                { id: 'skipped', title: '', cell: more },
                costColumn(report, { id: 'self', title: 'Self' }, self, metric.unit),
                costColumn(report, { id: 'total', title: 'Total' }, total, metric.unit, report.shareBase(metric)),
            ]),
        );
    };
    render(kept);

    const [last] = rows[rows.length - 1];
    const zoom = `${last}.${tree.depth[last]}`;
    const scope = report === scoped ? {} : { code: 'all' };
    const show = button(
        'Show in the flame graph',
        () => fragment.go({ view: 'flame', flow: 'down', root: '', range: '', zoom, ...scope }),
        'more',
    );
    return report.isDiff
        ? card(
              'Path of the change',
              `Where ${signed(total.now[0] - total.was[0], metric.unit)} comes from`,
              holder,
              show,
          )
        : card('Heaviest path', 'From main() down, always into the costliest callee', holder, show);
}

/**
 * Puts back the frames that lie between the steps.
 *
 * @param {Tree} tree
 * @param {number[][]} path the nodes of each step
 * @returns {{ rows: number[][], steps: number[] }} the nodes of each row, and which of the rows are the steps
 */
function withLibraries({ parent }, path) {
    const rows = [path[0]];
    const steps = [0];
    for (const [i, nodes] of path.slice(1).entries()) {
        const before = new Set(path[i]);
        const between = [];
        for (let node = parent[nodes[0]]; !before.has(node); node = parent[node]) {
            between.push(node);
        }
        between.reverse().forEach(node => rows.push([node]));
        steps.push(rows.push(nodes) - 1);
    }
    return { rows, steps };
}
