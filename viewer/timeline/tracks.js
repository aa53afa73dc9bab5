// The strips above the timeline's lanes: the memory curve, and the ruler with a mark for each match.

/** @import { Track } from '../flame/chart.js' */
/** @import { Frame } from '../flame/frames.js' */
/** @import { Range } from '../flame/paint.js' */
/** @import { MemoryData, SpansData } from '../model/data.js' */
import { PADDING_PX, ROW_PX, prepare } from '../flame/paint.js';
import { el, fill } from '../lib/dom.js';
import { onDrag } from '../lib/drag.js';
import { amount } from '../lib/format.js';
import { themeValue } from '../lib/theme.js';

const MEMORY_PX = 52;
/** The curve stays below the caption. */
const CURVE_PX = 33;
const MARK_PX = 4;
const LEAST_STEP_PX = 90;

/**
 * Memory in use, on a scale from zero to the most of the whole run. It is measured only at calls and returns, so it
 * may have risen at any time since the last of those. That stretch is pale.
 *
 * @param {MemoryData} points
 * @param {SpansData} spans
 * @returns {Track & { peak: Range }} with the time within which the most was reached
 */
export function memoryTrack({ at_us: times, bytes }, spans) {
    const canvas = el('canvas', { role: 'img', 'aria-label': 'Memory in use' });
    const caption = el('p');
    const peak = bytes.reduce((most, value) => Math.max(most, value), 0);
    const peakAt = bytes.indexOf(peak);
    const edges = Float64Array.from([...spans.at_us, ...spans.at_us.map((at, i) => at + spans.wt[i])]).sort();
    let edge = 0;
    /** For each point, the last time before it that memory is known to have been measured. */
    const since = times.map((at, i) => {
        while (edges[edge + 1] < at) {
            edge++;
        }
        return Math.max(edges[edge], times[i - 1] ?? 0);
    });
    /** The most that was measured in each column of pixels, and the most that may have been; -1 before the first. */
    let [columns, bounds] = [new Float64Array(), new Float64Array()];
    const describe = (/** @type {number} */ x = -1) => {
        const most = bounds.reduce((a, b) => Math.max(a, b), 0);
        const [last, next] = [columns[x], bounds[x]].map(value => amount(value ?? 0, 'bytes'));
        const here = ` · ${last} at the last call or return${next === last ? '' : `, up to ${next} by the next`}`;
        fill(caption, `Memory: up to ${amount(most, 'bytes')}`, columns[x] >= 0 && here);
    };
    canvas.addEventListener('pointermove', event => describe(Math.floor(event.offsetX)));
    canvas.addEventListener('pointerleave', () => describe());

    /** @type {Track['paint']} */
    const paint = ([from, to], width) => {
        const xOf = (/** @type {number} */ at) => ((at - from) * width) / (to - from);
        /** @type {(starts: number[]) => Float64Array<ArrayBuffer>} */
        const mostFrom = starts => {
            const most = new Float64Array(width).fill(-1);
            starts.forEach((at, i) => {
                const end = Math.min(width, xOf(times[i + 1] ?? Infinity));
                for (let x = Math.max(0, Math.floor(xOf(at))); x < end; x++) {
                    most[x] = Math.max(most[x], bytes[i]);
                }
            });
            return most;
        };
        [columns, bounds] = [mostFrom(times), mostFrom(since)];
        const context = prepare(canvas, width, MEMORY_PX);
        context.strokeStyle = themeValue('accent');
        context.fillStyle = themeValue('accent-soft');
        for (const curve of [bounds, columns]) {
            context.globalAlpha = curve === bounds ? 0.45 : 1;
            context.setLineDash(curve === bounds ? [3, 3] : []);
            context.beginPath();
            context.moveTo(-2, MEMORY_PX + 2);
            for (let x = -2; x <= width + 2; x++) {
                const value = curve[Math.max(0, Math.min(x, width - 1))];
                context.lineTo(x, value < 0 ? MEMORY_PX + 2 : MEMORY_PX - 1 - (CURVE_PX * value) / (peak || 1));
            }
            context.lineTo(width + 2, MEMORY_PX + 2);
            context.fill();
            context.stroke();
        }
        context.fillStyle = themeValue('worse');
        context.beginPath();
        context.arc(xOf(times[peakAt]), MEMORY_PX - 1 - CURVE_PX, MARK_PX, 0, 2 * Math.PI);
        context.fill();
        describe();
    };
    // Points lie on a grid, and a reading may have been taken anywhere in its step.
    const step = times.reduce((least, at, i) => Math.min(least, (times[i + 1] ?? Infinity) - at), Infinity);
    return {
        element: el('div', 'track memory', canvas, caption),
        paint,
        peak: [since[peakAt], Math.min(times[peakAt] + step, edges[edges.length - 1])],
    };
}

/**
 * A scale of times, at round steps. A drag along it chooses a range.
 *
 * @param {() => Frame[]} marked the frames to mark, however thin they are
 * @param {(range: Range) => void} choose
 * @returns {Track}
 */
export function rulerTrack(marked, choose) {
    const canvas = el('canvas');
    const band = el('i', { hidden: 'hidden' });
    /** @type {Range} */
    let shown = [0, 1];
    let anchor = 0;
    const edges = (/** @type {MouseEvent} */ { offsetX }) =>
        [anchor, Math.max(0, Math.min(offsetX, canvas.clientWidth))].sort((a, b) => a - b);
    canvas.addEventListener('pointerdown', event => (anchor = event.offsetX));
    canvas.addEventListener('pointercancel', () => (band.hidden = true));
    canvas.addEventListener('pointerup', event => {
        const [from, to] = edges(event).map(x => shown[0] + ((shown[1] - shown[0]) * x) / canvas.clientWidth);
        if (!band.hidden && to > from) {
            choose([from, to]);
        }
        band.hidden = true;
    });
    onDrag(canvas, (_dx, _dy, event) => {
        const [left, right] = edges(event);
        Object.assign(band.style, { left: `${left}px`, width: `${right - left}px` });
        band.hidden = false;
    });

    /** @type {Track['paint']} */
    const paint = (range, width) => {
        shown = range;
        const context = prepare(canvas, width, ROW_PX + MARK_PX + 1);
        paintScale(context, range, width);
        paintMarks(context, marked(), range, width);
    };
    return { element: el('div', { class: 'track ruler', title: 'Drag to zoom' }, canvas, band), paint };
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Range} range in microseconds
 * @param {number} width
 */
function paintScale(context, [from, to], width) {
    const least = Math.max(1, ((to - from) * LEAST_STEP_PX) / width);
    const power = 10 ** Math.floor(Math.log10(least));
    const step = power * ([1, 2, 5].find(factor => factor * power >= least) ?? 10);
    const [size, unit] = step >= 1e5 ? [1e6, 's'] : step >= 10 ? [1e3, 'ms'] : [1, 'µs'];
    context.fillStyle = themeValue('muted');
    for (let at = Math.ceil(from / step) * step; at < to; at += step) {
        const x = Math.round(((at - from) * width) / (to - from));
        context.fillRect(x, 5, 1, ROW_PX - 5);
        const label = `${amount(at / size, 'count')} ${unit}`;
        if (x + PADDING_PX + context.measureText(label).width <= width) {
            context.fillText(label, x + PADDING_PX, 12);
        }
    }
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Frame[]} frames by start
 * @param {Range} range
 * @param {number} width
 */
function paintMarks(context, frames, [from, to], width) {
    const scale = width / (to - from);
    context.fillStyle = themeValue('accent');
    let painted = 0;
    for (const frame of frames) {
        const left = Math.floor((frame.x - from) * scale);
        const right = Math.min(width, Math.max(left + 2, Math.round((frame.x + frame.width - from) * scale)));
        if (right > painted && left < width) {
            context.fillRect(Math.max(left, painted), ROW_PX, right - Math.max(left, painted), MARK_PX);
            painted = right;
        }
    }
}
