// The plot's two scales.

import { amount, moment } from '../lib/format.js';

/**
 * @typedef {object} Axis
 * @property {(value: number) => number} at from 0 to 1
 * @property {{ value: number, label: string }[]} ticks
 */

const DAY_S = 86400;
const STEPS_S = [1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 900, 1800, 3600, 7200, 10800, 21600, 43200, DAY_S];
const MOST_DURATION_TICKS = 7;

/**
 * Logarithmic, so that one request of a minute does not flatten the rest.
 *
 * @param {number[]} durations in microseconds
 * @returns {Axis}
 */
export function durationAxis(durations) {
    const [least, most] = extent(durations).map(value => Math.max(1, value));
    const round = Array.from({ length: 20 }, (_, power) => [1, 2, 5].map(digit => digit * 10 ** power)).flat();
    const first = round.findIndex(value => value > least) - 1;
    const values = round.slice(first, round.findIndex(value => value > most) + 1);
    const span = Math.log(values[values.length - 1] / values[0]);
    const every = values.length > MOST_DURATION_TICKS ? 3 * Math.ceil(values.length / 3 / MOST_DURATION_TICKS) : 1;
    return {
        at: value => Math.log(Math.max(1, value) / values[0]) / span,
        ticks: values
            .filter((_, i) => (first + i) % every === 0)
            .map(value => ({ value, label: amount(value, 'time') })),
    };
}

/**
 * With ticks at round times of the reader's time zone.
 *
 * @param {number[]} times in seconds since the Unix epoch
 * @param {number} mostTicks
 * @returns {Axis}
 */
export function timeAxis(times, mostTicks) {
    const [first, last] = extent(times);
    const margin = Math.max(0.6, (last - first) / 100);
    const [from, span] = [first - margin, last - first + 2 * margin];
    const step = STEPS_S.find(length => span / length <= mostTicks) ?? DAY_S * Math.ceil(span / mostTicks / DAY_S);
    const zone = -60 * new Date(from * 1000).getTimezoneOffset() || 0;
    const start = Math.ceil((from + zone) / step) * step - zone;
    const ticks = Array.from({ length: Math.floor((from + span - start) / step) + 1 }, (_, i) => {
        const value = start + i * step;
        const [day, time = ''] = moment(value).split(' ');
        const clock = step < 60 ? time : time.slice(0, 5);
        return { value, label: step >= DAY_S ? day : i === 0 || /^[0:]+$/.test(time) ? `${day} ${clock}` : clock };
    });
    return { at: value => (value - from) / span, ticks };
}

/** @param {number[]} values */
function extent(values) {
    return [values.reduce((a, b) => Math.min(a, b)), values.reduce((a, b) => Math.max(a, b))];
}
