// The flame graph's view: which frames to show, and the bar above them.

/** @import { Frame } from '../flame/frames.js' */
/** @import { Lane, Look } from '../flame/paint.js' */
/** @import { Child } from '../lib/dom.js' */
/** @import { Series } from '../model/figures.js' */
/** @import { Metric } from '../model/data.js' */
/** @import { Report } from '../model/report.js' */
/** @import { Page, State, View } from './state.js' */
import { Chart, readRange, writeRange } from '../flame/chart.js';
import { addressOf, bottomUp, frameAt, topDown } from '../flame/frames.js';
import { singleLane } from '../flame/paint.js';
import { button, el, fill, onChange } from '../lib/dom.js';
import { amount, counted, share, signed } from '../lib/format.js';
import { isDark } from '../lib/theme.js';
import { change, functionLink } from './cells.js';
import { frameLegend, frameLook, frameTooltip } from './frames.js';

export const UNZOOMED = { zoom: '', range: '' };

/**
 * @param {Page} page
 * @returns {View}
 */
export function flameView({ report, fragment }) {
    /** @type {{ root: Frame, lanes: Lane[], look: Look }} */
    const scene = Object.create(null);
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
    const nothing = el('p', 'empty', 'Nothing here has a cost in this metric.');

    const build = onChange(
        (/** @type {Metric} */ shown, /** @type {boolean} */ isUp, /** @type {number | undefined} */ from) => {
            scene.root = rootFrame(report, shown, isUp, from);
            scene.lanes = singleLane(scene.root);
            flows.forEach((choice, i) => (choice.ariaPressed = String(Boolean(i) === isUp)));
            const clear = button('×', () => fragment.go({ root: '', ...UNZOOMED }), {
                'aria-label': 'Show the whole profile',
            });
            fill(origin, isUp ? 'Callers of' : 'Callees of', functionLink(report, from ?? 0), clear).hidden =
                from === undefined;
            fill(hint, widthHint(report, shown, isUp && from === undefined));
            nothing.hidden = scene.root.width > 0;
            chart.element.hidden = !nothing.hidden;
        },
    );
    const restyle = onChange(
        (/** @type {string} */ search, /** @type {string} */ selection, /** @type {boolean} */ dark) => {
            scene.look = frameLook(report, search, selection, dark);
        },
    );
    const count = onChange((/** @type {Metric} */ shown, /** @type {string} */ search) => {
        fill(matched, matchedShare(report, shown, search));
    });
    /** @type {Frame | undefined} */
    let zoomed;

    const update = (/** @type {State} */ state) => {
        build(metric(), state.flow === 'up', report.find(state.root));
        restyle(state.search, state.fn, isDark());
        count(metric(), state.search);
        const frame = frameAt(scene.root, state.zoom, report.tree, state.flow === 'up');
        const range = readRange(state.range, scene.root.width, frame);
        reset.hidden = !frame.parent && range[1] - range[0] >= scene.root.width;
        chart.show({ ...scene, width: scene.root.width }, range, frame === zoomed ? undefined : frame);
        zoomed = frame;
    };
    const toolbar = el('div', 'toolbar', el('div', 'segments', ...flows), origin, reset, hint, matched);
    return { element: el('div', 'stage', toolbar, nothing, chart.element, frameLegend(report)), update };
}

/**
 * @param {Report} report
 * @param {Metric} metric
 * @param {boolean} isUp
 * @param {number | undefined} from a function to start from, in place of the whole profile
 */
function rootFrame(report, metric, isUp, from) {
    const { tree } = report;
    const measure = tree.measure(metric);
    if (from === undefined) {
        return isUp ? bottomUp(tree, selfCosts(report, metric), null) : topDown(tree, measure, [0]);
    }
    const roots = tree.outermost(fn => fn === from);
    return isUp ? bottomUp(tree, measure.total, roots) : topDown(tree, measure, roots);
}

/**
 * Each node's self cost. Times in the tree are rounded node by node, which moves a little of each callee's to its
 * caller; they are scaled so that each function's add up to its figure in the tables.
 *
 * @param {Report} report
 * @param {Metric} metric
 * @returns {Series}
 */
function selfCosts(report, metric) {
    const { fn } = report.tree;
    const { self } = report.tree.measure(metric);
    const scaled = (/** @type {'now' | 'was'} */ side) => {
        const exact = report.self(metric)[side];
        const costs = self[side].map(cost => Math.max(cost, 1e-6));
        const sums = new Float64Array(exact.length);
        costs.forEach((cost, node) => (sums[fn[node]] += cost));
        return costs.map((cost, node) => (exact[fn[node]] * cost) / sums[fn[node]]);
    };
    return metric.unit === 'time' ? { now: scaled('now'), was: scaled('was') } : self;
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
 * @param {boolean} isBySelf
 */
function widthHint(report, metric, isBySelf) {
    if (report.isDiff) {
        return 'Frames are wide enough for both profiles, so what is gone shows too.';
    }
    if (metric.signed) {
        return 'Widths show memory taken, even if it was freed later. Tooltips have the net change.';
    }
    return isBySelf ? 'Functions by self cost, with their callers below them.' : 'Click a frame to zoom in.';
}

/**
 * The cost of the stacks that hold a match, each counted once.
 *
 * @param {Report} report
 * @param {Metric} metric
 * @param {string} search
 */
function matchedShare(report, metric, search) {
    const matches = report.matches(search);
    const count = matches?.filter(Boolean).length ?? 0;
    if (!matches || count === 0) {
        return matches && 'No function matches';
    }
    const { now, was } = report.tree.measure(metric).total;
    const cost = report.tree.outermost(fn => matches[fn]).reduce((sum, node) => sum + now[node] - was[node], 0);
    const part = report.isDiff ? '' : share(cost, report.shareBase(metric));
    return `${counted(count, 'function')}: ${(report.isDiff ? signed : amount)(cost, metric.unit)}${part && `, ${part} of the total`}`;
}
