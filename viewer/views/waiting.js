// Where the program waited: N+1 patterns, the costliest queries and requests, and time off the CPU.

/** @import { Column } from '../lib/table.js' */
/** @import { Statement } from '../model/data.js' */
/** @import { Page, View } from './state.js' */
import { card, el } from '../lib/dom.js';
import { amount, share } from '../lib/format.js';
import { table } from '../lib/table.js';
import { blameTable, figure, figureWithShare, nameColumn } from './cells.js';
import { functionAndLine } from './statements.js';

/**
 * @param {Page} page
 * @returns {View}
 */
export function waitingView({ report }) {
    const { waiting, statements, repeats } = report.data.findings;
    const wall = report.whole(report.metric('wt')).now;
    const waited = report.whole(report.metric('wait')).now;
    /** @type {Column<Statement>} */
    const statement = nameColumn(report, 'Statement', row => row.fn, 'statement');
    /** @type {Column<Statement>} */
    const mostlyFrom = {
        ...nameColumn(report, 'Mostly from', (/** @type {Statement} */ row) => row.caller, 'caller'),
        cell: row =>
            row.isScattered ? el('span', 'muted', 'several places') : functionAndLine(report, row.caller, row.at),
    };
    const timeOf = (/** @type {Statement} */ row) => row.elapsed ?? row.wt;
    const overlapping = () =>
        el('small', { class: 'muted', title: 'It ran alongside other requests, so their times overlap' }, 'parallel');
    /** @type {Column<Statement>[]} */
    const figures = [
        { id: 'calls', title: 'Calls', cell: row => figure(row.ct, 'count') },
        { id: 'each', title: 'Each', cell: row => row.ct > 0 && figure(timeOf(row) / row.ct, 'time') },
        {
            id: 'total',
            title: 'Time',
            cell: row =>
                row.isConcurrent
                    ? el('span', 'pair', figure(timeOf(row), 'time'), overlapping())
                    : figureWithShare(timeOf(row), 'time', wall),
        },
    ];
    const element = el(
        'div',
        'cards single',
        repeats.length > 0 &&
            card(
                'N+1 patterns',
                'One statement, run many times from one place. Fetch in one go instead',
                table(
                    repeats,
                    [
                        statement,
                        {
                            id: 'loop',
                            title: 'Loop in',
                            kind: 'name',
                            cell: row => functionAndLine(report, row.loop, row.loopAt),
                        },
                        {
                            id: 'caller',
                            title: 'Run from',
                            kind: 'name',
                            cell: row => functionAndLine(report, row.lineIn, row.lines[0]?.at, row.lineCount - 1),
                        },
                        ...figures,
                    ],
                    { limit: 8 },
                ),
            ),
        statements.length > 0 &&
            card(
                'Costliest statements',
                'Queries, HTTP requests and Redis commands, without their values',
                table(statements, [statement, mostlyFrom, ...figures], { limit: 8 }),
            ),
        report.has('wait') &&
            card(
                'Time off the CPU',
                `${amount(waited, 'time')}, ${share(waited, wall) || 'none'} of the wall time: I/O, sleep, locks, or a busy machine`,
                blameTable(report, waiting, 'Waiting', 'time', wall),
            ),
        statements.length === 0 &&
            el(
                'p',
                'advice muted',
                'Queries, HTTP requests and N+1 patterns show here when recorded with the io flag: ',
                el('code', '', 'xprof run --flags +io script.php'),
            ),
    );
    return { element };
}
