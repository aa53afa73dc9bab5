// What the report keeps in the URL, and what a view is.

/** @import { Fragment } from '../lib/fragment.js' */
/** @import { Report } from '../model/report.js' */

export const DEFAULTS = {
    view: 'summary',
    metric: 'wt',
    /** The selected function's name. */
    fn: '',
    search: '',
    sort: '',
    /** The flame graph's direction: `down` or `up`. */
    flow: 'down',
    /** The function that the flame graph starts from. */
    root: '',
    zoom: '',
    range: '',
    /** The timeline's range. */
    time: '',
    /** The timeline's current match: its position among them, and when it began. */
    match: '',
    /** Which of the timeline's lanes show their stacks, as timeline/lanes.js writes it. */
    lanes: '',
    /** `own` or `all`; empty leaves it to the view. */
    code: '',
    /** The function that the call graph is drawn around. */
    around: '',
    /** `swapped` turns a comparison round. */
    sides: '',
    theme: '',
};

/** @typedef {typeof DEFAULTS} State */
/** @typedef {{ report: Report, fragment: Fragment<State> }} Page */

/**
 * A view is made when first shown. While it shows, it is updated after each change of state.
 *
 * @typedef {object} View
 * @property {HTMLElement} element
 * @property {(state: State) => void} [update]
 * @property {Record<string, (() => void) | undefined>} [keys] shortcuts that work while it shows
 */
