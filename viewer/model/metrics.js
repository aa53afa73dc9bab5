// What a profile can measure, in the words of the page.

/** @import { Unit } from '../lib/format.js' */

/**
 * @typedef {object} Metric
 * @property {string} key as in Xprof\Profile, or `wait`
 * @property {string} label
 * @property {Unit} unit
 * @property {string} help
 * @property {boolean} flat whether its figures leave out callees, as a count of calls does
 */

/** @type {[string, string, Unit, string][]} */
const KNOWN = [
    ['wt', 'Wall time', 'time', 'Time on the clock'],
    ['cpu', 'CPU time', 'time', 'Time on the CPU, user plus system'],
    ['wait', 'Waiting', 'time', 'Wall time minus CPU time: I/O, sleep, locks, or a busy machine'],
    ['ct', 'Calls', 'count', 'Number of calls'],
    ['mu', 'Memory change', 'bytes', 'Change in memory usage; negative where more was freed than taken'],
    ['pmu', 'Peak growth', 'bytes', 'Growth of the peak memory usage'],
    ['alloc', 'Allocated', 'bytes', 'Bytes allocated, whether or not they were freed'],
    ['alloc_ct', 'Allocations', 'count', 'Blocks allocated, whether or not they were freed'],
    ['at_peak', 'Held at peak', 'bytes', 'Bytes held when the heap was at its largest'],
    ['live', 'Held at end', 'bytes', 'Bytes still held at the end'],
    ['live_ct', 'Blocks at end', 'count', 'Blocks still held at the end'],
];

/**
 * @param {string[]} recorded
 * @param {boolean} sampled
 * @returns {Metric[]}
 */
export function metricsOf(recorded, sampled) {
    return KNOWN.filter(([key]) => recorded.includes(key === 'wait' ? 'cpu' : key)).map(([key, label, unit, help]) =>
        key === 'ct' && sampled
            ? { key, label: 'Samples', unit, help: 'Number of samples', flat: false }
            : { key, label, unit, help, flat: key === 'ct' },
    );
}
