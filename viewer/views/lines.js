// The part of the panel that has a function's lines, each with its share.

/** @import { Listing, ListingRow, Metric } from '../model/data.js' */
/** @import { Report } from '../model/report.js' */
import { el } from '../lib/dom.js';
import { editorLink } from '../lib/editor.js';
import { oneTabStop, stepWithArrows } from '../lib/focus.js';
import { amount, share } from '../lib/format.js';

/**
 * Null if the profile has none for this function. A template has those of the code that it was compiled to.
 *
 * @param {Report} report
 * @param {number} fn
 * @param {Metric} metric
 */
export function linesSection(report, fn, metric) {
    const { listings, hasSource, files, functions, meta } = report.data;
    const view = report.kinds[fn] === 'view' ? files[functions.file[fn]] : undefined;
    const found = listings.filter(
        ({ fn: owner, file, template }) => owner === fn || file === view || template === view,
    );
    if (found.length === 0) {
        return null;
    }
    const notes = [
        ...new Set(found.flatMap(listing => listing.notes)),
        !hasSource && 'To see the code here, make the report with --source.',
    ];
    const sum = (/** @type {Listing} */ { rows }) =>
        rows.reduce((total, row) => total + costOf(row, metric, 'total_'), 0);
    // A template's blocks and closures are parts of it, unless they also ran outside it.
    const wholeOf = (/** @type {Listing} */ listing) => Math.max(sum(listing), report.functions.of(metric.key).now[fn]);
    return el(
        'section',
        { 'aria-label': 'Lines' },
        el('h3', '', 'Lines'),
        ...found.flatMap(listing => [
            (listing.file !== files[functions.file[fn]] || listing.template !== null) &&
                el(
                    'p',
                    'aside muted',
                    listing.template && 'Compiled from ',
                    editorLink(meta.root, listing.template ?? listing.file),
                ),
            listingTable(listing, metric, wholeOf(listing), meta.root),
        ]),
        ...notes.map(note => note && el('p', 'aside muted', note)),
    );
}

/** @param {HTMLElement} panel */
export function revealSlowestLine(panel) {
    /** @type {NodeListOf<HTMLElement>} */
    const rows = panel.querySelectorAll('.slowest');
    for (const row of rows) {
        const source = /** @type {HTMLElement} */ (row.closest('.source'));
        source.scrollTop = row.offsetTop - source.clientHeight / 2;
    }
    rows[0]?.scrollIntoView({ block: 'nearest' });
}

/**
 * @param {ListingRow} row
 * @param {Metric} metric
 * @param {'' | 'total_'} prefix
 */
function costOf(row, { key }, prefix) {
    const figure = (/** @type {string} */ name) => Number(row[prefix + name] ?? 0);
    return key === 'wait' ? Math.max(0, figure('wt') - figure('cpu')) : figure(key);
}

/**
 * @param {Listing} listing
 * @param {Metric} metric
 * @param {number} whole
 * @param {string | null} root
 */
function listingTable({ rows, file, template }, metric, whole, root) {
    const most = rows.reduce((cost, row) => Math.max(cost, costOf(row, metric, 'total_')), 0);
    const slowest = rows.find(row => costOf(row, metric, 'total_') === most);
    const body = rows.map((row, i) => {
        const total = costOf(row, metric, 'total_');
        const title = `${amount(total, metric.unit)}; self ${amount(costOf(row, metric, ''), metric.unit)}`;
        const follows = i === 0 || row.text === undefined || rows[i - 1].line === row.line - 1;
        const element = el(
            'tr',
            { class: follows ? '' : 'after-gap', title: total > 0 ? title : '' },
            el('td', 'share', total > 0 && share(total, whole)),
            el('td', 'line muted', editorLink(root, `${file}:${row.line}`, [String(row.line)])),
            template !== null &&
                el(
                    'td',
                    'template',
                    row.template !== undefined &&
                        editorLink(root, `${template}:${row.template}`, [`line ${row.template}`]),
                ),
            el('td', row.text === undefined ? 'text' : 'text code', row.text ?? amount(total, metric.unit)),
        );
        element.style.setProperty('--heat', `${whole > 0 ? 100 * Math.sqrt(total / whole) : 0}%`);
        element.classList.toggle('slowest', row === slowest);
        return element;
    });
    const lines = el('tbody', '', ...body);
    oneTabStop(lines)();
    stepWithArrows(lines);
    return el('div', { class: 'source', tabindex: '0', 'aria-label': 'Source' }, el('table', '', lines));
}
