// How the timeline's frames differ from the flame graph's: suspensions are hatched, joined calls are counted, and a
// query is one box, with low bars for its other steps.

/** @import { Frame } from '../flame/frames.js' */
/** @import { Look } from '../flame/paint.js' */
/** @import { Report } from '../model/report.js' */
import { ROW_PX } from '../flame/paint.js';
import { amount } from '../lib/format.js';
import { themeValue } from '../lib/theme.js';
import { SUSPENDED, Span, isMinorStep, queryOf } from './spans.js';

const HATCH_PX = 8;
const COMB_PX = 4;
const STEP_PX = 4;

/**
 * @param {Report} report
 * @param {Look} plain the look of calls
 * @returns {Look}
 */
export function timelineLook(report, plain) {
    const surface = themeValue('surface');
    const hatch = pattern(HATCH_PX, HATCH_PX, context => {
        context.strokeStyle = themeValue('thin');
        context.lineWidth = 2;
        for (const offset of [-HATCH_PX, 0, HATCH_PX]) {
            context.moveTo(offset - 1, HATCH_PX + 1);
            context.lineTo(offset + HATCH_PX + 1, -1);
        }
        context.stroke();
    });
    const comb = pattern(COMB_PX, 1, context => {
        context.fillStyle = surface;
        context.fillRect(0, 0, 1, 1);
    });
    return {
        color: frame => (frame.fn === SUSPENDED || isMinorStep(frame) ? 'transparent' : plain.color(frame)),
        isFaded: frame => frame.fn !== SUSPENDED && plain.isFaded(frame),
        isMarked: frame => !isMinorStep(frame) && plain.isMarked(frame),
        labels(frame) {
            if (frame.fn === SUSPENDED) {
                const time = suspensionLength(report, frame);
                const fn = suspendedIn(report, frame);
                const places = fn === undefined ? [] : report.shorterNames(fn).slice(1);
                return [...places.map(place => `suspended ${time} in ${place}`), `suspended ${time}`, time, ''];
            }
            if (isMinorStep(frame)) {
                return [''];
            }
            const calls = callsOf(frame);
            const labels = plain.labels(frame);
            return calls > 1 ? labels.map(label => `${amount(calls, 'count')}× ${label}`) : labels;
        },
        decorate(context, frame, x, y, width) {
            if (frame.fn === SUSPENDED) {
                context.fillStyle = hatch;
                context.fillRect(x, y, width, ROW_PX - 1);
                // The calls above it are open, but not running.
                context.globalAlpha = 0.5;
                context.fillStyle = surface;
                context.fillRect(x, y - frame.depth * ROW_PX, width + 1, frame.depth * ROW_PX);
            } else if (isMinorStep(frame)) {
                context.fillStyle = plain.color(frame);
                context.fillRect(x, y + (ROW_PX - STEP_PX) / 2, width + 1, STEP_PX);
            } else if (callsOf(frame) > 1) {
                context.fillStyle = comb;
                context.fillRect(x, y + ROW_PX - 1 - COMB_PX, width, COMB_PX);
            }
        },
    };
}

/**
 * With no_overhead it is a lower bound, as the time axis lacks the work that xprof did meanwhile.
 *
 * @param {Report} report
 * @param {Frame} frame
 */
export function suspensionLength(report, frame) {
    return (report.data.meta.overhead === null ? '' : '≥ ') + amount(frame.now, 'time');
}

/**
 * The function that a suspension is blamed on: the application's nearest, else the nearest of all.
 *
 * @param {Report} report
 * @param {Frame} frame
 */
export function suspendedIn(report, frame) {
    const within = frame instanceof Span ? frame.within : null;
    let own = within;
    while (own && !report.isApplication(own.fn)) {
        own = own.parent;
    }
    return (own ?? within)?.fn;
}

/** @param {Frame} frame */
export function callsOf(frame) {
    return queryOf(frame)?.calls ?? (frame instanceof Span ? frame.calls : 0);
}

/**
 * @param {number} width
 * @param {number} height
 * @param {(context: OffscreenCanvasRenderingContext2D) => void} draw
 */
function pattern(width, height, draw) {
    const tile = new OffscreenCanvas(width, height);
    const context = /** @type {OffscreenCanvasRenderingContext2D} */ (tile.getContext('2d'));
    draw(context);
    return /** @type {CanvasPattern} */ (context.createPattern(tile, 'repeat'));
}
