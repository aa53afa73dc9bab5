// What cli/Serve/Listing.php says of a directory, and the server's addresses. Times are microseconds.

import { moment } from '../lib/format.js';

/**
 * @typedef {object} Entry
 * @property {string} id the file's name as a URL holds it
 * @property {number} number stands for it in a long selection
 * @property {string} file
 * @property {number} time in seconds since the Unix epoch
 * @property {string} subject
 * @property {string} tags
 * @property {string | null} release
 * @property {number | null} wt the duration of a run
 * @property {number | null} status
 * @property {string | null} failure the status and the ending of a run that failed
 * @property {string | null} problem why it cannot be read
 * @property {boolean} isLeft whether the filter leaves it
 * @property {number | null} group a position in `groups`
 */

/**
 * @typedef {object} Group as `list --by` has it
 * @property {string} id
 * @property {string} key
 * @property {number} runs
 * @property {number} requests
 * @property {?number} p50 null, like the next two, where the profiles cannot give it
 * @property {?number} p95
 * @property {?number} p99
 * @property {number} max
 * @property {number} total
 * @property {number} failed
 * @property {boolean} counted whether the figures are from the counters
 * @property {?number} queries a request's mean
 * @property {?string} slowest an entry's id
 * @property {string[]} doubts
 * @property {boolean} canCompare whether it has enough runs to have outliers
 */

/**
 * @typedef {{ start: number, time: number, requests: number, failed: number, p50: number, p95: number }} Hour
 *     `time` is midway between its first request and its last, in seconds like `start`
 * @typedef {{ id: string, name: string, since: number, hours: Hour[] }} Release the name is empty for requests
 *     without one; there are hours only where the counters have them
 */

/**
 * @typedef {object} Listing
 * @property {string} stamp the server sends nothing while it holds
 * @property {string} numbering what the entries' numbers are valid with
 * @property {string} root where the last profile's relative paths start
 * @property {Release[]} releases oldest first, with the chosen group's hours
 * @property {string} [trouble] why the server gave no newer listing
 * @property {Entry[]} entries all of the directory
 * @property {Group[]} groups of those that the filter leaves, the costliest first
 * @property {string[]} keys what they can be grouped by
 * @property {string[]} notes
 * @property {string[]} periods the conditions on time among the filter and the hour
 * @property {string | null} problem why the filter leaves nothing
 */

export const DEFAULTS = {
    view: '',
    search: '',
    by: 'route',
    group: '',
    hour: '',
    sort: 'time',
    rank: 'total',
    theme: '',
};
/** @typedef {typeof DEFAULTS} State `sort` orders the profiles, and `rank` the groups; `hour` is when one starts */

export const HOUR_S = 3600;
export const NO_ANSWER = 'xprof serve does not answer. Start it again, and reload this page.';
/** Names outlast the server, but many would make a longer URL than browsers take. */
const MOST_NAMED = 200;

/**
 * @param {string[]} files ids
 * @param {string[]} [bases]
 */
export function reportUrl(files, bases = []) {
    return `/report?${[...files.map(id => `file=${id}`), ...bases.map(id => `base=${id}`)].join('&')}`;
}

/**
 * What reportUrl() takes. Many files are one id: `*`, the numbering, and the step from each number to the next.
 *
 * @param {Entry[]} entries
 * @param {string} numbering
 */
export function idsOf(entries, numbering) {
    if (entries.length <= MOST_NAMED) {
        return entries.map(entry => entry.id);
    }
    const numbers = entries.map(entry => entry.number).sort((a, b) => a - b);
    return [`*.${numbering}.${numbers.map((number, i) => number - (numbers[i - 1] ?? 0)).join('.')}`];
}

/**
 * @param {State} state
 * @param {string} group an id, or empty for all
 */
export function outliersUrl(state, group) {
    return `/outliers?${choice({ ...state, group })}`;
}

/** @param {State} state */
export function choice({ search: filter, by, group, hour }) {
    const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
    return String(new URLSearchParams({ filter, by, group, hour, zone }));
}

/** @param {number} start in seconds since the Unix epoch */
export function hourName(start) {
    return `${moment(start).slice(0, -3)} to ${moment(start + HOUR_S).slice(-8, -3)}`;
}
