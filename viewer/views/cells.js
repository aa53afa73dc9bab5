// The cells and columns that the views' tables share.

/** @import { Unit } from '../lib/format.js' */
/** @import { Column } from '../lib/table.js' */
/** @import { Blame, Metric } from '../model/data.js' */
/** @import { Series } from '../model/figures.js' */
/** @import { Group } from '../model/groups.js' */
/** @import { Report } from '../model/report.js' */
import { el } from '../lib/dom.js';
import { amount, exact, relativeChange, share, signed } from '../lib/format.js';
import { table } from '../lib/table.js';
import { markColor } from '../model/groups.js';
import { nameParts } from '../model/names.js';

/** @param {Group} group */
export function mark(group) {
    const element = el('i', { class: 'mark', title: group.label });
    element.style.background = markColor(group);
    return element;
}

/**
 * A name that selects its function. Where room is short, namespace and folders give way first.
 *
 * @param {Report} report
 * @param {number} fn
 */
export function functionLink(report, fn) {
    const name = report.names[fn];
    const parts = nameParts(report.label(fn), report.kinds[fn]).map(
        (part, i) => part && el('span', i % 2 ? 'short' : 'spare', part),
    );
    return el('button', { class: 'fn', 'data-fn': String(fn), title: name }, mark(report.groupOf[fn]), ...parts);
}

/**
 * @param {number} value
 * @param {Unit} unit
 */
export function figure(value, unit) {
    return el('span', { class: value === 0 ? 'muted' : '', title: exact(value, unit) }, amount(value, unit));
}

/**
 * @param {number} value
 * @param {Unit} unit
 * @param {number} whole without one there is no share
 */
export function figureWithShare(value, unit, whole) {
    if (!(whole > 0)) {
        return figure(value, unit);
    }
    return el('span', 'pair', figure(value, unit), bar(share(value, whole), value / whole));
}

/**
 * @param {number} now
 * @param {number} was
 * @param {Unit} unit
 */
export function change(now, was, unit, isNoise = false) {
    const verdict = now === was || isNoise ? 'muted' : now > was ? 'worse' : 'better';
    const title = `${exact(was, unit)} → ${exact(now, unit)}`;
    const relative = unit !== 'count' && el('small', '', now === was ? '' : relativeChange(now, was));
    return el('span', { class: `pair ${verdict}`, title }, el('span', '', signed(now - was, unit)), relative);
}

/**
 * @param {string} text
 * @param {number} fraction
 */
function bar(text, fraction) {
    const element = el('small', 'bar', text);
    element.style.setProperty('--fill', `${Math.max(0, Math.min(1, fraction)) * 100}%`);
    return element;
}

/**
 * @template Row
 * @param {Report} report
 * @param {string} title
 * @param {(row: Row) => number | null} fnOf
 * @returns {Column<Row>}
 */
export function nameColumn(report, title, fnOf, id = 'name') {
    const cell = (/** @type {Row} */ row) => {
        const fn = fnOf(row);
        return fn !== null && functionLink(report, fn);
    };
    return { id, title, kind: 'name', cell, rank: row => report.names[fnOf(row) ?? 0].toLowerCase() };
}

/**
 * For rows that are positions in the series: the figure, or in a comparison its change.
 *
 * @param {Report} report
 * @param {{ id: string, title: string, help?: string }} heading
 * @param {Series} series
 * @param {Unit} unit
 * @returns {Column<number>}
 */
export function costColumn(report, heading, { now, was }, unit, whole = 0) {
    return {
        ...heading,
        title: report.isDiff ? `Δ ${heading.title}` : heading.title,
        cell: row => (report.isDiff ? change(now[row], was[row], unit) : figureWithShare(now[row], unit, whole)),
        rank: row => now[row] - was[row],
    };
}

/**
 * @param {Report} report
 * @param {Metric} metric
 * @param {Series} [series] the functions' by default
 */
export function selfColumn(report, metric, series = report.self(metric)) {
    const heading = { id: 'self', title: metric.flat ? metric.label : 'Self' };
    return costColumn(report, heading, series, metric.unit, report.shareBase(metric));
}

/**
 * Says what a self cost includes.
 *
 * @param {Report} report
 * @param {Metric} metric
 */
export function selfCaption(report, metric) {
    const scope = report.isOwnOnly ? ', with the libraries that each calls' : ', without callees';
    return metric.label + (metric.flat ? '' : scope);
}

/**
 * The calls or samples, unless that is the metric shown anyway.
 *
 * @param {Report} report
 * @param {string} metricKey
 * @param {Series} [counts] the functions' by default
 */
export function countColumns(report, metricKey, counts) {
    const { counter } = report;
    return counter && metricKey !== 'ct'
        ? [costColumn(report, { id: 'calls', title: counter.label }, counts ?? report.functions.of('ct'), 'count')]
        : [];
}

/**
 * @param {Report} report
 * @param {Blame[]} rows
 * @param {string} title of the cost
 * @param {Unit} unit
 * @param {number} whole
 */
export function blameTable(report, rows, title, unit, whole) {
    return table(
        rows,
        [
            nameColumn(report, 'Function', row => row.fn),
            nameColumn(report, 'On behalf of', row => row.caller, 'caller'),
            { id: 'cost', title, cell: row => figureWithShare(row.cost, unit, whole) },
        ],
        { limit: 8, empty: 'None.' },
    );
}
