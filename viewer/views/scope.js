// The switch between all code and only the user's own, and the views that exist in both forms.

/** @import { Report } from '../model/report.js' */
/** @import { Page, State, View } from './state.js' */
import { button, el, fill } from '../lib/dom.js';
import { sameZoom } from './flame.js';

/** @type {Record<string, 'root' | 'around' | undefined>} where a view has the function that it starts from */
const ORIGINS = { flame: 'root', graph: 'around' };

/**
 * The figures that a view shows in this state.
 *
 * @param {Report} report of all code
 * @param {string} view
 * @param {State} state
 */
export function reportFor(report, view, state) {
    const { own } = report;
    // Until the reader chooses, the table has all functions, since that is where a search leads.
    // One package alone would say nothing.
    const isAllFirst = view === 'functions' || (view === 'packages' && own?.data.packages.listed.length === 1);
    const isWanted = state.code ? state.code === 'own' : report.data.isOwnFirst && !isAllFirst;
    const origin = ORIGINS[view];
    return own && isWanted && hasSwitch(report, view) && !(origin && own.hides(state[origin])) ? own : report;
}

/**
 * @param {Report} report
 * @param {string} view
 */
function hasSwitch({ own }, view) {
    return own !== null && view !== 'memory' && view !== 'waiting';
}

/**
 * Makes a view for whichever figures are asked for, and keeps it.
 *
 * @template {View} Made
 * @param {Page} page
 * @param {(page: Page) => Made} make
 * @returns {{ of: (report: Report) => Made, made: () => Made[] }}
 */
export function byReport({ fragment }, make) {
    /** @type {Map<Report, Made>} */
    const views = new Map();
    return {
        of(report) {
            const view = views.get(report) ?? make({ report, fragment });
            views.set(report, view);
            return view;
        },
        made: () => [...views.values()],
    };
}

/**
 * @param {Page} page
 * @param {() => string} currentView
 */
export function scopeSwitch({ report, fragment }, currentView) {
    const isOwn = () => reportFor(report, currentView(), fragment.state) !== report;
    const choose = (/** @type {boolean} */ own) => {
        const kept = (/** @type {string} */ name) => (own && report.own?.hides(name) ? '' : name);
        const { root, around } = fragment.state;
        const next = { ...fragment.state, code: own ? 'own' : 'all', root: kept(root), around: kept(around) };
        const [from, to] = [fragment.state, next].map(state => reportFor(report, 'flame', state));
        fragment.go({ ...next, ...(from === to ? {} : sameZoom(from, to, fragment.state)) });
    };
    const choices = [
        button('Own code', () => choose(true), {
            title: 'Your code, templates, hooks and queries. The cost of libraries goes to what called them',
        }),
        button('All code', () => choose(false)),
    ];
    const hint = el('p', { class: 'muted', role: 'status' });
    const element = el('div', 'scope', hint, el('div', { class: 'segments', role: 'group' }, ...choices));

    const update = (/** @type {State} */ state) => {
        element.hidden = !hasSwitch(report, currentView());
        choices.forEach((choice, i) => (choice.ariaPressed = String((i === 0) === isOwn())));
        const matches = isOwn() ? report.matches(state.search) : null;
        const isInVain = matches?.includes(true) && !report.own?.listed.some(fn => matches[fn]);
        hint.classList.toggle('hint', Boolean(isInVain));
        fill(hint, isInVain ? 'Only libraries match' : isOwn() && !report.isExact && 'Self costs are estimates');
    };
    return { element, update, toggle: () => element.hidden || choose(!isOwn()) };
}
