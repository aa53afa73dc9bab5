// The lines that ran a statement, for its row in a table and for its panel.

/** @import { Statement } from '../model/data.js' */
/** @import { Report } from '../model/report.js' */
import { el } from '../lib/dom.js';
import { editorLink } from '../lib/editor.js';
import { amount, counted } from '../lib/format.js';
import { table } from '../lib/table.js';
import { figure, functionLink } from './cells.js';

/**
 * A function, with the line beneath it if that is known.
 *
 * @param {Report} report
 * @param {number | null} fn
 * @param {string | undefined} at
 * @param {number} [otherLines]
 */
export function functionAndLine(report, fn, at, otherLines = 0) {
    const others = otherLines > 0 ? ` and ${counted(otherLines, 'more line')}` : '';
    return el(
        'div',
        '',
        fn !== null && functionLink(report, fn),
        at && el('div', 'line', editorLink(report.data.meta.root, at), others),
    );
}

/**
 * Nothing for a function that is no statement.
 *
 * @param {Report} report
 * @param {number} fn
 */
export function runFrom(report, fn) {
    /** @type {Statement | undefined} */
    const statement = report.data.findings.statements.find(row => row.fn === fn);
    if (!statement || (statement.lines.length === 0 && !statement.isConcurrent)) {
        return null;
    }
    const duration = amount(statement.elapsed ?? statement.wt, 'time');
    return el(
        'section',
        { 'aria-label': 'Run from' },
        statement.isConcurrent &&
            el('p', '', `It took ${duration}, alongside other requests. The wait counts once, as http::{concurrent}.`),
        el('h3', '', 'Run from'),
        table(
            statement.lines,
            [
                {
                    id: 'line',
                    title: 'Line',
                    kind: 'name',
                    cell: line => el('div', 'line', editorLink(report.data.meta.root, line.at)),
                },
                { id: 'total', title: 'Time', cell: line => figure(line.wt, 'time') },
                { id: 'calls', title: 'Calls', cell: line => figure(line.ct, 'count') },
            ],
            { limit: 8, empty: 'No line of your own code.' },
        ),
    );
}
