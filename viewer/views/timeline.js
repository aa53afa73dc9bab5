// What ran when, from the samples.

/** @import { Look } from '../flame/paint.js' */
/** @import { Page, State, View } from './state.js' */
import { Chart, readRange, writeRange } from '../flame/chart.js';
import { timeline } from '../flame/timeline.js';
import { button, el, onChange } from '../lib/dom.js';
import { amount } from '../lib/format.js';
import { isDark } from '../lib/theme.js';
import { frameLegend, frameLook, frameTooltip } from './frames.js';

/** A run ends up to one interval after its last sample, which is no sign that any were dropped. */
const COMPLETE_SHARE = 0.9;

/**
 * @param {Page} page
 * @returns {View}
 */
export function timelineView({ report, fragment }) {
    const { samples } = report.data;
    const root = timeline(report.tree, samples);
    const chart = new Chart({
        hasRuler: true,
        describe: frame =>
            frameTooltip(report, frame, [
                ['Began at', amount(frame.x, 'time')],
                ['Lasted', amount(frame.width, 'time')],
            ]),
        pick: frame =>
            fragment.go({
                time: frame.parent ? writeRange([frame.x, frame.x + frame.width], root) : '',
                fn: frame.parent ? report.names[frame.fn] : '',
            }),
        move: range => fragment.adjust({ time: writeRange(range, root) }),
    });
    const reset = button('Reset zoom', () => fragment.go({ time: '' }), 'plain');
    const wall = report.whole(report.metric('wt')).now;
    const reach =
        root.width < wall * COMPLETE_SHARE
            ? `, for the first ${amount(root.width, 'time')} of ${amount(wall, 'time')}`
            : '';
    const hint = `Samples in time order${reach}. Short calls may be missed, and calls in a row may show as one.`;

    /** @type {Look} */
    let look;
    const dress = onChange(
        (/** @type {string} */ search, /** @type {string} */ selection, /** @type {boolean} */ dark) => {
            look = frameLook(report, search, selection, dark);
        },
    );
    const update = (/** @type {State} */ state) => {
        dress(state.search, state.fn, isDark());
        const range = readRange(state.time, root, root);
        reset.hidden = range[1] - range[0] >= root.width;
        chart.show({ root, look }, range);
    };
    const toolbar = el('div', 'toolbar', reset, el('p', 'muted', hint));
    return { element: el('div', 'stage', toolbar, chart.element, frameLegend(report)), update };
}
