// The call graph: Graphviz has laid it out, and the page colours it and moves it.

/** @import { Metric } from '../model/data.js' */
/** @import { Report } from '../model/report.js' */
/** @import { Page, State, View } from './state.js' */
import { button, el, fill, onChange } from '../lib/dom.js';
import { Drawing, SVG } from '../lib/drawing.js';
import { oneTabStop, stepWithArrows } from '../lib/focus.js';
import { counted } from '../lib/format.js';
import { isDark } from '../lib/theme.js';
import { bySize } from '../model/figures.js';
import { changeColor, heatColor } from '../model/groups.js';
import { functionLink } from './cells.js';

/**
 * @param {Page} page
 * @returns {View}
 */
export function graphView({ report, fragment }) {
    const { meta, baseMeta, isSwapped } = report.data;
    const [{ runs }, side] = isSwapped && baseMeta ? [baseMeta, 'before'] : [meta, 'after'];
    const drawing = new Drawing();
    const problem = el('p', { class: 'empty', role: 'status' });
    const origin = el('span', 'chip');
    const hint = el('p', 'muted');
    const matched = el('p', { class: 'matched', role: 'status' });
    const settleTabStop = oneTabStop(drawing.element);
    stepWithArrows(drawing.element);
    const shownMetric = () => report.metric(fragment.state.metric === 'wait' ? 'wt' : fragment.state.metric);
    /** @type {Map<number, SVGElement>} by function */
    let nodes = new Map();
    let latest = 0;

    const load = onChange(async (/** @type {Metric} */ metric, /** @type {number | undefined} */ around) => {
        const request = ++latest;
        const clear = button('×', () => fragment.go({ around: '' }), { 'aria-label': 'Show the whole graph' });
        fill(origin, 'Around', functionLink(report, around ?? 0), clear).hidden = around === undefined;
        fill(problem, 'Drawing…').hidden = false;
        // The frame stays, and keeps the keyboard's focus.
        const hadFocus = drawing.element.contains(document.activeElement);
        fill(drawing.element).hidden = false;
        if (hadFocus) {
            drawing.element.focus();
        }
        nodes = new Map();
        hint.hidden = true;
        const graph = await graphOf(report, metric, around);
        if (request !== latest) {
            return;
        }
        fill(problem, graph.problem).hidden = Boolean(graph.svg);
        drawing.element.hidden = hint.hidden = !graph.svg;
        nodes = link(report, graph.svg ? drawing.load(graph.svg) : []);
        settleTabStop();
        // A large graph opens where the answer is.
        drawing.reveal(nodes.get(around ?? costliest(report, metric, [...nodes.keys()])));
        update(fragment.state);
        drawing.resume();
        if (document.activeElement === drawing.element) {
            nodes.get(report.find(fragment.state.fn) ?? -1)?.focus();
        }
    });
    const revealSelected = onChange((/** @type {SVGElement | undefined} */ node) => drawing.reveal(node));
    const revealMatch = onChange((/** @type {typeof nodes} */ shown, /** @type {string} */ search) => {
        const matches = shown.size > 0 ? report.matches(search) : null;
        const found = [...shown.keys()].filter(fn => matches?.[fn]);
        drawing.reveal(shown.get(costliest(report, shownMetric(), found)));
        fill(matched, matches && tally(found.length, matches.filter(Boolean).length));
    });
    const update = (/** @type {State} */ state) => {
        const metric = shownMetric();
        load(metric, report.data.graphUrl ? report.find(state.around) : undefined);
        revealMatch(nodes, state.search);
        revealSelected(nodes.get(report.find(state.fn) ?? -1));
        restyle(report, nodes, metric, state);
        for (const edge of drawing.element.querySelectorAll('.edge')) {
            edge.classList.toggle('near', edge.id.split('-').includes(`f${report.find(state.fn)}`));
        }
        fill(
            hint,
            state.metric === 'wait' && 'Waiting has no graph of its own. ',
            `${counted(nodes.size, 'function')}. ${metric.label}${report.isDiff ? ` ${side} the change` : ''}${runs > 1 ? `, summed over ${runs} runs` : ''}: `,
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
    const toolbar = el('div', 'toolbar', zooms, origin, hint, matched);
    return { element: el('div', 'stage', toolbar, problem, drawing.element, legend()), update };
}

function legend() {
    return el(
        'div',
        'legend',
        el('span', '', el('i', 'arrow'), 'Calls directly'),
        el('span', '', el('i', 'arrow dotted'), 'Calls through functions that are not drawn'),
        el('span', '', '≥ At least this much'),
    );
}

/**
 * By self cost, or by its change.
 *
 * @param {Report} report
 * @param {Metric} metric
 * @param {number[]} functions
 */
function costliest(report, metric, functions) {
    return functions.sort(bySize(report.self(metric)))[0];
}

/**
 * @param {number} drawn
 * @param {number} all the matches
 */
function tally(drawn, all) {
    if (drawn === 0) {
        return all === 0 ? 'No function matches' : 'No function in this graph matches';
    }
    return drawn < all ? `${drawn} of ${counted(all, 'matching function')} drawn` : counted(all, 'matching function');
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
    const hasMatch = [...nodes.keys()].some(fn => matches?.[fn]);
    const most = Math.max(0, ...[...nodes.keys()].map(fn => Math.abs(now[fn] - was[fn]))) || 1;
    const color = report.isDiff ? changeColor : heatColor;
    for (const [fn, node] of nodes) {
        node.style.setProperty('--box', color((now[fn] - was[fn]) / most, isDark()));
        node.classList.toggle('selected', fn === report.find(state.fn));
        node.classList.toggle('faded', hasMatch && !matches?.[fn]);
    }
}
