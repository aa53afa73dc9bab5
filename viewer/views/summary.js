// The view that the report opens on: which functions cost most, and how the program gets to the cost.

/** @import { Metric } from '../model/data.js' */
/** @import { Report } from '../model/report.js' */
/** @import { Page, View } from './state.js' */
import { card, el, fill, onChange } from '../lib/dom.js';
import { table } from '../lib/table.js';
import { countColumns, nameColumn, selfCaption, selfColumn } from './cells.js';
import { findings } from './findings.js';
import { noiseCards } from './noise.js';
import { packagesCard } from './packages.js';
import { pathCard } from './path.js';

const TOP_ROWS = 10;

/**
 * @param {Page} page
 * @returns {View}
 */
export function summaryView(page) {
    const { report } = page;
    const element = el('div', 'cards');
    const render = onChange((/** @type {Metric} */ metric, /** @type {string} */ code) => {
        const proven = report.data.proven?.[metric.key];
        if (proven) {
            fill(element, ...noiseCards(report, metric, proven));
        } else if (report.isDiff) {
            fill(
                element,
                ranking(report, metric, 'Got worse', 1),
                ranking(report, metric, 'Got better', -1),
                pathCard(page, metric, code === 'own'),
            );
        } else {
            fill(
                element,
                findings(page),
                ranking(report, metric, 'Top functions', 1),
                pathCard(page, metric, code === 'own'),
                packagesCard(page, metric),
            );
        }
    });
    return { element, update: state => render(report.metric(state.metric), state.code) };
}

/**
 * @param {Report} report
 * @param {Metric} metric
 * @param {string} title
 * @param {1 | -1} sign of the costs, or of the changes, to list
 */
function ranking(report, metric, title, sign) {
    const self = report.self(metric);
    const rows = report.listed.filter(fn => sign * (self.now[fn] - self.was[fn]) > 0);
    const columns = [
        nameColumn(report, 'Function', (/** @type {number} */ fn) => fn),
        selfColumn(report, metric),
        ...countColumns(report, metric.key),
    ];
    const caption = selfCaption(report, metric) + (report.isDiff ? ', per run' : '');
    const limit = report.isDiff ? 8 : TOP_ROWS;
    return card(title, caption, table(rows, columns, { sort: sign > 0 ? 'self' : '-self', limit, empty: 'None.' }));
}
