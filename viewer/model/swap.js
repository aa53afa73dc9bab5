// A comparison the other way round, for a page that has no server to ask for it.

/** @import { ColumnsData, CostsData, Proven, ReportData } from './data.js' */

/**
 * @param {ReportData} data
 * @returns {ReportData} the same data if it is no comparison, or a served one
 */
export function swapSides(data) {
    const { meta, baseMeta, swap, holders } = data;
    if (baseMeta === null || typeof swap === 'string') {
        return data;
    }
    const changes = holders && 'changes' in holders ? holders : null;
    return {
        ...swapCosts(data),
        ...swap,
        meta: baseMeta,
        baseMeta: meta,
        own: data.own && swapCosts(data.own),
        proven: swapProven(data.proven),
        ownProven: swapProven(data.ownProven),
        holders: changes && {
            ...swapPair(changes),
            changes: changes.changes.map(row => ({ ...swapPair(row), objects: -row.objects })),
        },
        isSwapped: true,
    };
}

/** @type {<Costs extends CostsData>(costs: Costs) => Costs} */
const swapCosts = costs => ({
    ...costs,
    functions: swapColumns(costs.functions),
    packages: swapColumns(costs.packages),
    edges: swapColumns(costs.edges),
    nodes: swapColumns(costs.nodes),
});

/** @type {<Table extends ColumnsData | Proven>(table: Table) => Table} */
const swapColumns = table => ({ ...table, now: table.was, was: table.now });

/** @type {<Row extends { before: number, after: number }>(row: Row) => Row} */
const swapPair = row => ({ ...row, before: row.after, after: row.before });

/** @param {ReportData['proven']} byMetric */
function swapProven(byMetric) {
    const swap = (/** @type {Proven} */ one) => ({ ...swapColumns(one), total: one.total && swapPair(one.total) });
    return byMetric && Object.fromEntries(Object.entries(byMetric).map(([key, one]) => [key, one && swap(one)]));
}
