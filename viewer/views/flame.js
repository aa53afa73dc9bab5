// The flame graph's view: which frames to show, and the bar above them.

/** @import { Frame } from '../flame/frames.js' */
/** @import { Graph } from '../flame/graph.js' */
/** @import { Lane, Look } from '../flame/paint.js' */
/** @import { Child } from '../lib/dom.js' */
/** @import { Series } from '../model/figures.js' */
/** @import { Metric } from '../model/data.js' */
/** @import { Report } from '../model/report.js' */
/** @import { Page, State, View } from './state.js' */
import { Chart, readRange, writeRange } from '../flame/chart.js';
import { addressOf, frameAt, widestFrame } from '../flame/frames.js';
import { flameGraph, matchedIn } from '../flame/graph.js';
import { singleLane } from '../flame/paint.js';
import { button, el, fill, onChange } from '../lib/dom.js';
import { amount, counted, share, signed } from '../lib/format.js';
import { isDark } from '../lib/theme.js';
import { change, functionLink } from './cells.js';
import { frameLegend, frameLook, frameTooltip } from './frames.js';

export const UNZOOMED = { zoom: '', range: '' };
/** A frame with less than this share of what is in view is too thin to see. */
const LEAST_VISIBLE = 0.002;

/**
 * @param {Page} page
 * @returns {View}
 */
export function flameView({ report, fragment }) {
    /** @type {{ root: Frame, lanes: Lane[], look: Look }} */
    const scene = Object.create(null);
    /** @type {Graph} */
    let graph;
    const metric = () => report.metric(fragment.state.metric);
    const chart = new Chart({
        label: 'Flame graph',
        describe: frame =>
            frameTooltip(report, frame, frameFigures(report, frame, metric(), fragment.state.flow === 'up')),
        pick: frame =>
            fragment.go({ zoom: addressOf(frame), range: '', fn: frame.parent ? report.names[frame.fn] : '' }),
        move: range => fragment.adjust({ range: writeRange(range, scene.root.width) }),
    });
    const flows = [
        ['down', 'Top-down'],
        ['up', 'Bottom-up'],
    ].map(([flow, label]) => button(label, () => fragment.go({ flow, ...UNZOOMED })));
    const reset = button('Reset zoom', () => fragment.go(UNZOOMED), 'plain');
    const origin = el('span', 'chip');
    const hint = el('p', 'muted');
    const matched = el('p', { class: 'matched', role: 'status' });
    /** @type {(isSearched: (frame: Frame) => boolean) => Frame | undefined} */
    const widestMatch = isSearched => {
        const matches = report.matches(fragment.state.search);
        return matches?.includes(true) ? widestFrame(scene.root, ({ fn }) => matches[fn], isSearched) : undefined;
    };
    const zoomToMatch = () => {
        const frame = widestMatch(() => true);
        fragment.go(frame ? { zoom: addressOf(frame), range: '' } : {});
    };
    const toMatch = button('Zoom to the widest', zoomToMatch, { class: 'plain', title: 'The widest match ( n )' });
    const nothing = el('p', 'empty', 'Nothing here has a cost in this metric.');

    const build = onChange(
        (/** @type {Metric} */ shown, /** @type {boolean} */ isUp, /** @type {number | undefined} */ from) => {
            graph = flameGraph(report, shown, isUp, from);
            scene.root = graph.root;
            scene.lanes = singleLane(scene.root);
            flows.forEach((choice, i) => (choice.ariaPressed = String(Boolean(i) === isUp)));
            const clear = button('×', () => fragment.go({ root: '', ...UNZOOMED }), {
                'aria-label': 'Show the whole profile',
            });
            fill(origin, isUp ? 'Callers of' : 'Callees of', functionLink(report, from ?? 0), clear).hidden =
                from === undefined;
            fill(hint, widthHint(report, shown, graph));
            nothing.hidden = scene.root.width > 0;
            chart.element.hidden = !nothing.hidden;
        },
    );
    const restyle = onChange(
        (/** @type {string} */ search, /** @type {string} */ selection, /** @type {boolean} */ dark) => {
            scene.look = frameLook(report, search, selection, dark);
        },
    );
    let isMatchDue = false;
    const count = onChange((/** @type {Graph} */ shown, /** @type {string} */ search) => {
        const matches = report.matches(search);
        const found = matches && matchedIn(report, shown, matches);
        fill(matched, found && matchedShare(report, metric(), shown, found, matches.includes(true)));
        toMatch.hidden = !found?.count;
        isMatchDue = !toMatch.hidden;
    });
    /** @type {Frame | undefined} */
    let zoomed;

    const update = (/** @type {State} */ state) => {
        build(metric(), state.flow === 'up', report.find(state.root));
        restyle(state.search, state.fn, isDark());
        count(graph, state.search);
        const frame = frameAt(scene.root, state.zoom, report.tree, state.flow === 'up');
        const range = readRange(state.range, scene.root.width, frame);
        reset.hidden = !frame.parent && range[1] - range[0] >= scene.root.width;
        const isInView = (/** @type {Frame} */ { x, width }) =>
            Math.min(x + width, range[1]) - Math.max(x, range[0]) > (range[1] - range[0]) * LEAST_VISIBLE;
        const match = isMatchDue ? widestMatch(isInView) : undefined;
        chart.show({ ...scene, width: scene.root.width }, range, match ?? (frame === zoomed ? undefined : frame));
        isMatchDue = false;
        zoomed = frame;
    };
    const toolbar = el('div', 'toolbar', el('div', 'segments', ...flows), origin, reset, hint, matched, toMatch);
    return {
        element: el('div', 'stage', toolbar, nothing, chart.element, frameLegend(report)),
        update,
        keys: { n: zoomToMatch },
    };
}

/**
 * The zoom that shows the same calls once the libraries are hidden, or shown.
 *
 * @param {Report} from
 * @param {Report} to
 * @param {State} state
 */
export function sameZoom(from, to, state) {
    if ((!state.zoom && !state.range) || to.hides(state.root)) {
        return UNZOOMED;
    }
    const isUp = state.flow === 'up';
    const [before, after] = [from, to].map(
        report => flameGraph(report, report.metric(state.metric), isUp, report.find(state.root)).root,
    );
    /** @type {Frame | null} */
    let frame = frameAt(before, state.zoom, from.tree, isUp);
    if (state.range) {
        const [left, right] = readRange(state.range, before.width, frame);
        const fillsView = (/** @type {Frame} */ { x, width }) =>
            Math.min(x + width, right) - Math.max(x, left) > (right - left) / 2;
        for (let /** @type {Frame | undefined} */ next = before; next; next = next.children.find(fillsView)) {
            frame = next;
        }
    }
    const own = from.isOwnOnly ? from : to;
    const path = [];
    for (; frame?.parent; frame = frame.parent) {
        path.push(frame.fn);
    }
    let found = after;
    for (const fn of path.filter(step => own.lists(step)).reverse()) {
        const above = found;
        const isOnTheWay = (/** @type {Frame} */ other) => other === above || other.fn === fn || !own.lists(other.fn);
        found = widestFrame(above, other => other !== above && other.fn === fn, isOnTheWay) ?? above;
    }
    return { zoom: addressOf(found), range: '' };
}

/**
 * @param {Report} report
 * @param {Frame} frame
 * @param {Metric} metric
 * @param {boolean} isUp
 * @returns {([string, Child] | false)[]}
 */
function frameFigures(report, frame, metric, isUp) {
    const { unit } = metric;
    /** @type {(series: Series, side?: 'now' | 'was') => number} */
    const sum = (series, side = 'now') => frame.nodes.reduce((total, node) => total + series[side][node], 0);
    const self = report.tree.measure(metric).self;
    const calls = !isUp && metric !== report.counter && report.counter && report.tree.figures.of('ct');
    const callsLabel = report.counter?.label ?? '';
    if (report.isDiff) {
        return [
            ['Before', amount(frame.was, unit)],
            ['After', amount(frame.now, unit)],
            ['Change', change(frame.now, frame.was, unit)],
            !isUp && ['Δ Self', change(sum(self), sum(self, 'was'), unit)],
            calls ? [callsLabel, `${amount(sum(calls, 'was'), 'count')} → ${amount(sum(calls), 'count')}`] : false,
        ];
    }
    const withShare = (/** @type {number} */ value) => {
        const part = share(value, report.shareBase(metric));
        return amount(value, unit) + (part && ` · ${part}`);
    };
    return [
        [isUp ? metric.label : 'Total', withShare(frame.now)],
        !isUp && ['Self', withShare(sum(self))],
        calls ? [callsLabel, amount(sum(calls), 'count')] : false,
    ];
}

/**
 * @param {Report} report
 * @param {Metric} metric
 * @param {Graph} graph
 */
function widthHint(report, metric, { isUp, isWhole }) {
    if (report.isDiff) {
        return 'Frames are wide enough for both profiles, so what is gone shows too.';
    }
    if (metric.signed) {
        return 'Widths show memory taken, even if it was freed later. Tooltips have the net change.';
    }
    if (isUp && isWhole) {
        return 'Functions by self cost, with their callers below them.';
    }
    if (metric.flat) {
        return isUp ? 'Its calls, by who made them.' : 'A frame is as wide as its own calls and all those below it.';
    }
    return 'Click a frame to zoom in.';
}

/**
 * @param {Report} report
 * @param {Metric} metric
 * @param {Graph} graph
 * @param {{ count: number, cost: number }} found
 * @param {boolean} isAnywhere whether a function of the profile matches
 */
function matchedShare(report, metric, graph, { count, cost }, isAnywhere) {
    if (count === 0) {
        return isAnywhere ? 'No function in this graph matches' : 'No function matches';
    }
    const whole = report.shareBase(metric);
    const part = report.isDiff || !whole ? '' : share(cost, graph.isWhole ? whole : graph.root.now);
    const size = (report.isDiff ? signed : amount)(cost, metric.unit);
    const reach = metric.flat && (graph.isWhole || !graph.isUp) ? ' with callees' : '';
    return `${counted(count, 'function')}: ${size}${reach}${part && `, ${part} of ${graph.isWhole ? 'the total' : 'this graph'}`}`;
}
