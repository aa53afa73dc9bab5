// What each package costs: as a table, and as a strip in the summary.

/** @import { Column } from '../lib/table.js' */
/** @import { Metric } from '../model/data.js' */
/** @import { Report } from '../model/report.js' */
/** @import { Page, View } from './state.js' */
import { button, card, el, fill, onChange } from '../lib/dom.js';
import { counted, share } from '../lib/format.js';
import { replaceTable, table } from '../lib/table.js';
import { bySize } from '../model/figures.js';
import { markColor } from '../model/groups.js';
import { costColumn, countColumns, mark, selfColumn } from './cells.js';

/** The strip has no more parts than can be told apart. */
const STRIP_PARTS = 8;

/**
 * @param {Page} page
 * @returns {View}
 */
export function packagesView({ report, fragment }) {
    const { listed } = report.data.packages;
    const meaning = report.isOwnOnly
        ? 'Self includes the libraries and queries that its code called.'
        : 'Self is the cost of its own functions.';
    const once = report.data.meta.stacks === 'exact' ? 'counted once' : 'and is an estimate without exact stacks';
    const status = el('p', 'muted');
    const body = el('div', 'sheet');
    const render = onChange((/** @type {Metric} */ metric, /** @type {string} */ sort) => {
        const { unit, flat, key } = metric;
        const whole = report.shareBase(metric);
        const self = report.self(metric, report.packages);
        /** @type {(Column<number> | false)[]} */
        const columns = [
            {
                id: 'name',
                title: 'Package',
                kind: 'name',
                cell: id => packageLink({ report, fragment }, id),
                rank: id => report.data.packageNames[id].toLowerCase(),
            },
            selfColumn(report, metric, self),
            !flat && costColumn(report, { id: 'total', title: 'Total' }, report.packages.of(key), unit, whole),
            ...countColumns(report, key, report.counter && report.packages.of('ct')),
        ];
        const shown = columns.filter(column => column !== false);
        const isKnown = shown.some(column => column.id === sort.replace('-', ''));
        const onSort = (/** @type {string} */ chosen) => fragment.go({ sort: chosen });
        const rows = [...listed].sort(bySize(self));
        replaceTable(body, table(rows, shown, { sort: isKnown ? sort : report.isDiff ? '' : 'self', onSort }));
        fill(
            status,
            `${counted(listed.length, 'package')}${report.isDiff && !isKnown ? ', largest change first' : ''}. `,
            flat ? 'Calls are those of its own functions.' : `${meaning} Total has all that ran beneath it, ${once}.`,
        );
    });
    return {
        element: el('div', 'stage', el('div', 'toolbar', status), body),
        update: state => render(report.metric(state.metric), state.sort),
    };
}

/**
 * With only the application as own code, the libraries are the more telling division.
 *
 * @param {Page} page
 * @param {Metric} metric
 */
export function packagesCard({ report: shown, fragment }, metric) {
    const report = shown.data.packages.listed.length > 1 ? shown : shown.all;
    const { now } = report.self(metric, report.packages);
    const whole = report.shareBase(metric);
    const ids = report.data.packages.listed
        .filter(id => now[id] > whole / 1000)
        .sort((a, b) => now[b] - now[a])
        .slice(0, STRIP_PARTS);
    const pieces = ids.map(id => {
        const piece = el('i', { title: report.data.packageNames[id] });
        piece.style.flex = `0 1 ${(100 * now[id]) / whole}%`;
        piece.style.background = markColor(report.packageGroups[id]);
        return piece;
    });
    const legend = ids.map(id =>
        el('span', '', packageLink({ report, fragment }, id), el('b', '', share(now[id], whole))),
    );
    const scope = report.isOwnOnly ? ', with the libraries and queries that each calls' : ', without callees';
    const caption = metric.label + (metric.flat ? ' of its own functions' : scope);
    return whole > 0 && card('By package', caption, el('div', 'strip', ...pieces), el('div', 'legend', ...legend));
}

/**
 * A name that lists the package's functions.
 *
 * @param {Page} page
 * @param {number} id
 */
function packageLink({ report, fragment }, id) {
    const name = report.data.packageNames[id];
    const code = report.isOwnOnly ? 'own' : fragment.state.code && 'all';
    const list = () => fragment.go({ view: 'functions', search: `package:${name}`, code });
    return fill(
        button('', list, { class: 'fn', title: name }),
        mark(report.packageGroups[id]),
        el('span', 'short', name),
    );
}
