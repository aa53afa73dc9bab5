// Every function, in a table to sort and filter.

/** @import { Column } from '../lib/table.js' */
/** @import { Metric } from '../model/data.js' */
/** @import { Report } from '../model/report.js' */
/** @import { Page, View } from './state.js' */
import { button, el, fill, onChange } from '../lib/dom.js';
import { amount, counted, share, signed } from '../lib/format.js';
import { replaceTable, table } from '../lib/table.js';
import { costColumn, countColumns, figure, nameColumn, selfColumn } from './cells.js';
import { matchingHolders } from './holders.js';
import { noiseColumn } from './noise.js';

/**
 * @param {Page} page
 * @returns {View}
 */
export function functionsView({ report, fragment }) {
    const status = el('p', { class: 'muted', role: 'status' });
    const holders = button('', () => fragment.go({ view: 'memory' }), 'plain');
    const body = el('div', 'sheet');
    const render = onChange(
        (/** @type {Metric} */ metric, /** @type {string} */ search, /** @type {string} */ sort) => {
            const matches = report.matches(search);
            const { now, was } = report.self(metric);
            const size = (/** @type {number} */ fn) => (report.isDiff ? Math.abs(now[fn] - was[fn]) : now[fn]);
            const rows = report.listed.filter(fn => !matches || matches[fn]).sort((a, b) => size(b) - size(a));

            const sum = rows.reduce((total, fn) => total + now[fn] - was[fn], 0);
            const inWords = (/** @type {number} */ cost) => {
                const part = report.isDiff ? '' : share(cost, report.shareBase(metric));
                return (report.isDiff ? signed : amount)(cost, metric.unit) + (part && ` (${part})`);
            };
            // A package answers for its queries too, which are rows of their own here.
            const id = report.data.packageNames.findIndex(name => search === `package:${name}`);
            const packages = report.self(metric, report.packages);
            const ofPackage = id < 0 ? sum : packages.now[id] - packages.was[id];
            const more =
                inWords(ofPackage) === inWords(sum)
                    ? ''
                    : `, or ${inWords(ofPackage)} with the queries and hooks that they ran`;
            const held = matchingHolders(report, search)?.length ?? 0;
            fill(holders, `Show ${counted(held, 'matching holder')}`).hidden = held === 0;
            const all = counted(report.listed.length, 'function');
            const order = report.isDiff && !sort ? ', largest change in self cost first' : '';
            fill(
                status,
                matches
                    ? `${amount(rows.length, 'count')} of ${all}, with a self cost of ${inWords(sum)}${more}`
                    : all + order,
            );
            replaceTable(
                body,
                table(rows, columns(report, metric), {
                    sort: sort || (report.isDiff ? '' : 'self'),
                    onSort: chosen => fragment.go({ sort: chosen }),
                    empty: 'No function matches the search.',
                }),
            );
        },
    );
    return {
        element: el('div', 'stage', el('div', 'toolbar', status, holders), body),
        update: state => render(report.metric(state.metric), state.search, state.sort),
    };
}

/**
 * @param {Report} report
 * @param {Metric} metric
 * @returns {Column<number>[]}
 */
function columns(report, metric) {
    const { unit, flat } = metric;
    const whole = report.shareBase(metric);
    const self = report.self(metric);
    const total = report.functions.of(metric.key);
    /** @type {(id: string, title: string, help: string, value: (fn: number) => number) => Column<number>} */
    const plain = (id, title, help, value) => ({ id, title, help, cell: fn => figure(value(fn), unit), rank: value });

    /** @type {Column<number>[]} */
    const list = [nameColumn(report, 'Function', fn => fn)];
    if (report.isDiff) {
        list.push(
            plain('before', 'Before', 'Self, per run', fn => self.was[fn]),
            plain('after', 'After', 'Self, per run', fn => self.now[fn]),
        );
    }
    list.push({ ...selfColumn(report, metric), help: 'Without callees' });
    if (report.data.proven?.[metric.key]) {
        list.push(noiseColumn(report, metric));
    }
    if (!flat) {
        list.push(costColumn(report, { id: 'total', title: 'Total', help: 'With callees' }, total, unit, whole));
    }
    list.push(...countColumns(report, metric.key));
    if (!report.isDiff && !flat && report.counter?.flat) {
        const calls = report.functions.of('ct').now;
        list.push(plain('each', 'Per call', 'The total over the calls', fn => total.now[fn] / (calls[fn] || 1)));
    }
    return list;
}
