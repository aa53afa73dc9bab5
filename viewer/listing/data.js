// What cli/Serve/Listing.php says of a directory, and the server's addresses. Times are microseconds.

/**
 * @typedef {object} Entry
 * @property {string} id the file's name as a URL holds it
 * @property {string} file
 * @property {number} time in seconds since the Unix epoch
 * @property {string} subject
 * @property {string} tags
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
 * @property {string} slowest an entry's id
 * @property {string[]} doubts
 * @property {boolean} canCompare whether it has enough runs to have outliers
 */

/**
 * @typedef {object} Listing
 * @property {Entry[]} entries all of the directory
 * @property {Group[]} groups of those that the filter leaves, the costliest first
 * @property {string[]} keys what they can be grouped by
 * @property {string[]} notes
 * @property {string | null} problem why the filter leaves nothing
 */

export const DEFAULTS = { view: 'routes', search: '', by: 'route', group: '', sort: 'time', rank: 'total', theme: '' };
/** @typedef {typeof DEFAULTS} State `sort` orders the profiles, and `rank` the groups */

const NO_ANSWER = 'xprof serve does not answer. Start it again, and reload this page.';

/**
 * @param {string[]} files ids
 * @param {string[]} [bases]
 */
export function reportUrl(files, bases = []) {
    return `/report?${[...files.map(id => `file=${id}`), ...bases.map(id => `base=${id}`)].join('&')}`;
}

/**
 * @param {State} state
 * @param {string} group an id, or empty for all
 */
export function outliersUrl({ search, by }, group) {
    return `/outliers?${choice(search, by)}${group && `&group=${group}`}`;
}

/**
 * @param {string} search
 * @param {string} by
 * @returns {Promise<Listing>}
 */
export async function fetchListing(search, by) {
    let problem = NO_ANSWER;
    try {
        const response = await fetch(`/list?${choice(search, by)}`);
        if (response.ok) {
            return await response.json();
        }
        problem = await response.text();
    } catch {
        // The server has been stopped.
    }
    return { entries: [], groups: [], keys: [by], notes: [], problem };
}

/**
 * @param {string} filter
 * @param {string} by
 */
function choice(filter, by) {
    return new URLSearchParams({ filter, by, zone: Intl.DateTimeFormat().resolvedOptions().timeZone });
}
