// The call graph: Graphviz has laid it out, and the page colours it and moves it.

/** @import { Metric } from '../model/data.js' */
/** @import { Report } from '../model/report.js' */
/** @import { Page, State, View } from './state.js' */
import { button, el, fill, onChange } from '../lib/dom.js';
import { Drawing, SVG } from '../lib/drawing.js';
import { counted } from '../lib/format.js';
import { isDark } from '../lib/theme.js';
import { changeColor, heatColor } from '../model/groups.js';
import { functionLink } from './cells.js';

/**
 * @param {Page} page
 * @returns {View}
 */
export function graphView({ report, fragment }) {
    const { runs } = report.data.meta;
    const drawing = new Drawing();
    const problem = el('p', { class: 'empty', role: 'status' });
    const origin = el('span', 'chip');
    const hint = el('p', 'muted');
    const shownMetric = () => report.metric(fragment.state.metric === 'wait' ? 'wt' : fragment.state.metric);
    /** @type {Map<number, SVGElement>} by function */
    let nodes = new Map();
    let latest = 0;

    const load = onChange(async (/** @type {Metric} */ metric, /** @type {number | undefined} */ around) => {
        const request = ++latest;
        const clear = button('×', () => fragment.go({ around: '' }), { 'aria-label': 'Show the whole graph' });
        fill(origin, 'Around', functionLink(report, around ?? 0), clear).hidden = around === undefined;
        fill(problem, 'Drawing…').hidden = false;
        drawing.element.hidden = hint.hidden = true;
        const graph = await graphOf(report, metric, around);
        if (request !== latest) {
            return;
        }
        fill(problem, graph.problem).hidden = Boolean(graph.svg);
        drawing.element.hidden = hint.hidden = !graph.svg;
        nodes = link(report, graph.svg ? drawing.load(graph.svg) : []);
        update(fragment.state);
        // A large graph opens where the answer is.
        const { now, was } = report.self(metric);
        const [costliest] = [...nodes.keys()].sort((a, b) => Math.abs(now[b] - was[b]) - Math.abs(now[a] - was[a]));
        const first = nodes.get(around ?? report.find(fragment.state.fn) ?? costliest) ?? nodes.get(costliest);
        first?.scrollIntoView({ block: 'center', inline: 'center' });
    });
    const update = (/** @type {State} */ state) => {
        const metric = shownMetric();
        load(metric, report.data.graphUrl ? report.find(state.around) : undefined);
        restyle(report, nodes, metric, state);
        for (const edge of drawing.element.querySelectorAll('.edge')) {
            edge.classList.toggle('near', edge.id.split('-').includes(`f${report.find(state.fn)}`));
        }
        fill(
            hint,
            state.metric === 'wait' && 'Waiting has no graph of its own. ',
            `${counted(nodes.size, 'function')}. ${metric.label}${report.isDiff ? ' after the change' : ''}${runs > 1 ? `, summed over ${runs} runs` : ''}: `,
            `self, then total. ${report.isDiff ? 'Red got worse, blue better.' : 'Colour grows with self cost.'}`,
        );
    };
    const zooms = el(
        'div',
        'segments',
        button('−', () => drawing.zoom(1 / 1.3), { 'aria-label': 'Zoom out' }),
        button('+', () => drawing.zoom(1.3), { 'aria-label': 'Zoom in' }),
        button('Fit', () => drawing.fit()),
    );
    return { element: el('div', 'stage', el('div', 'toolbar', zooms, origin, hint), problem, drawing.element), update };
}

/**
 * @param {Report} report
 * @param {Metric} metric
 * @param {number | undefined} around
 * @returns {Promise<{ svg?: string, problem?: string }>}
 */
async function graphOf({ data }, metric, around) {
    if (data.graphUrl === null) {
        return data.graphs[metric.key];
    }
    try {
        const response = await fetch(
            `${data.graphUrl}&metric=${metric.key}${around === undefined ? '' : `&around=${around}`}`,
        );
        return response.ok ? await response.json() : { problem: await response.text() };
    } catch {
        return { problem: 'xprof serve does not answer. Start it again, and reload this page.' };
    }
}

/**
 * Makes each node select its function, whose number is in its id.
 *
 * @param {Report} report
 * @param {SVGElement[]} nodes
 */
function link(report, nodes) {
    return new Map(
        nodes.map(node => {
            const fn = Number(node.id.slice(1));
            node.dataset.fn = String(fn);
            node.tabIndex = 0;
            node.role = 'button';
            node.prepend(fill(document.createElementNS(SVG, 'title'), report.names[fn]));
            return [fn, node];
        }),
    );
}

/**
 * Colours the nodes, and highlights the selection and the matches.
 *
 * @param {Report} report
 * @param {Map<number, SVGElement>} nodes
 * @param {Metric} metric
 * @param {State} state
 */
function restyle(report, nodes, metric, state) {
    const { now, was } = report.self(metric);
    const matches = report.matches(state.search);
    const most = Math.max(0, ...[...nodes.keys()].map(fn => Math.abs(now[fn] - was[fn]))) || 1;
    const color = report.isDiff ? changeColor : heatColor;
    for (const [fn, node] of nodes) {
        node.style.setProperty('--box', color((now[fn] - was[fn]) / most, isDark()));
        node.classList.toggle('selected', fn === report.find(state.fn));
        node.classList.toggle('faded', matches !== null && !matches[fn]);
    }
}
