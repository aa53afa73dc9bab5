// The report: its tabs, its search box and its keys. The views do the rest.

/** @import { ReportData } from './model/data.js' */
/** @import { Page, State } from './views/state.js' */
import { button, el, fill, pageData } from './lib/dom.js';
import { CONTROLS, focusFirst, noteFocus } from './lib/focus.js';
import { Fragment } from './lib/fragment.js';
import { runShortcut } from './lib/keys.js';
import { placeIn, returnTo } from './lib/place.js';
import { patternProblem } from './lib/search.js';
import { stored } from './lib/storage.js';
import { applyTheme } from './lib/theme.js';
import { bySize } from './model/figures.js';
import { Report } from './model/report.js';
import { swapSides } from './model/swap.js';
import { detailsPanel } from './views/details.js';
import { UNZOOMED, flameView } from './views/flame.js';
import { functionsView } from './views/functions.js';
import { graphView } from './views/graph.js';
import { header } from './views/header.js';
import { memoryView } from './views/memory.js';
import { packagesView } from './views/packages.js';
import { byReport, reportFor, scopeSwitch } from './views/scope.js';
import { DEFAULTS } from './views/state.js';
import { summaryView } from './views/summary.js';
import { timelineView } from './views/timeline.js';
import { waitingView } from './views/waiting.js';

/** @type {ReportData} */
const data = pageData();
const defaults = { ...DEFAULTS, metric: data.findings.firstMetric, code: data.isOwnAsked ? 'own' : '' };
const fragment = new Fragment(defaults, render);
const { sides } = fragment.state;
const report = new Report(sides === 'swapped' ? swapSides(data) : data);
const { meta, timeline, findings } = report.data;
/** @type {Page} */
const page = { report, fragment };

const hasMemory =
    report.data.holders !== null || (!report.isDiff && (meta.gc !== null || Object.keys(findings.holders).length > 0));
const hasWaiting = !report.isDiff && (report.has('wait') || findings.statements.length > 0);
// Nearly every program has the application and PHP itself.
const hasPackages = report.own !== null || report.data.packageNames.length > 2;
const tabs = [
    { id: 'summary', title: 'Summary', make: summaryView, isOffered: true, searches: false },
    { id: 'flame', title: 'Flame graph', make: flameView, isOffered: true, searches: true },
    { id: 'functions', title: 'Functions', make: functionsView, isOffered: true, searches: true },
    { id: 'graph', title: 'Call graph', make: graphView, isOffered: true, searches: true },
    { id: 'timeline', title: 'Timeline', make: timelineView, isOffered: timeline !== null, searches: true },
    { id: 'memory', title: 'Memory', make: memoryView, isOffered: hasMemory, searches: data.holders !== null },
    {
        id: 'waiting',
        title: findings.statements.length > 0 ? 'Queries and waits' : 'Waits',
        make: waitingView,
        isOffered: hasWaiting,
        searches: false,
    },
    { id: 'packages', title: 'Packages', make: packagesView, isOffered: hasPackages, searches: false },
]
    .filter(tab => tab.isOffered)
    .map(tab => ({
        ...tab,
        button: button(tab.title, () => fragment.go({ view: tab.id }), { role: 'tab' }),
        views: byReport(page, tab.make),
    }));

const top = header(page);
const panels = byReport(page, detailsPanel);
let details = panels.of(report);
const scope = scopeSwitch(page, () => currentTab().id);
const search = el('input', {
    type: 'search',
    placeholder: 'Search  ( / )',
    'aria-label': 'Search',
    spellcheck: 'false',
});
const searchProblem = el('p', { class: 'problem hint worse', role: 'alert' });
const stage = el('div', { class: 'views', role: 'tabpanel', tabindex: '-1' });
/** The last function that was selected: the keyboard returns to it when the panel closes. */
let lastSelected = '';
const main = el('main', '', stage, details.element);
/** What was rendered last. */
let last = { view: '', fn: '', report };

function currentTab() {
    return tabs.find(tab => tab.id === fragment.state.view) ?? tabs[0];
}

function shownReport() {
    return reportFor(report, currentTab().id, fragment.state);
}

function currentView() {
    return currentTab().views.of(shownReport());
}

/** A library's function has its panel even where the view hides it. */
function showPanel() {
    const panel = panels.of(shownReport().hides(fragment.state.fn) ? report : shownReport());
    const losesFocus = panel !== details && details.element.contains(document.activeElement);
    if (panel !== details) {
        details.element.replaceWith(panel.element);
        details = panel;
    }
    details.update(fragment.state);
    if (losesFocus) {
        details.element.focus();
    }
}

/** @param {State} state */
function render(state) {
    if (state.sides !== sides) {
        // Every view holds figures of the sides as they were.
        location.reload();
        return;
    }
    const current = currentTab();
    const restoreFocus = noteFocus(focusView);
    // The other scope has a view and a panel of its own, which take over the reader's place.
    const isOtherScope = last.view === current.id && last.fn === state.fn && last.report !== shownReport();
    const place = isOtherScope ? placeIn(main) : [];
    last = { view: current.id, fn: state.fn, report: shownReport() };
    lastSelected = state.fn || lastSelected;
    applyTheme(state.theme);
    top.update(state);
    scope.update(state);
    showPanel();
    if (search.value !== state.search) {
        search.value = state.search;
    }
    fill(searchProblem, patternProblem(state.search));
    const view = currentView();
    for (const tab of tabs) {
        tab.button.ariaSelected = String(tab === current);
        tab.views.made().forEach(other => other.element.toggleAttribute('hidden', other !== view));
    }
    if (!view.element.isConnected) {
        stage.append(view.element);
    }
    view.update?.(state);
    stage.querySelectorAll('.selected').forEach(element => element.classList.remove('selected'));
    stage
        .querySelectorAll(`[data-fn="${report.find(state.fn)}"]`)
        .forEach(element => element.classList.add('selected'));
    restoreFocus();
    returnTo(main, place);
}

/** Puts the keyboard in the view: on the selected function, if it shows there. */
function focusView() {
    const selected = `[data-fn="${report.find(lastSelected)}"]:not(.chip *)`;
    if (!focusFirst(stage, selected, 'canvas[tabindex], .drawing, tbody [tabindex="0"]', CONTROLS)) {
        stage.focus();
    }
}

function toPanelAndBack() {
    if (details.element.hidden || details.element.contains(document.activeElement)) {
        focusView();
    } else {
        details.element.focus();
    }
}

function selectCostliestMatch() {
    const matches = report.matches(search.value);
    const [best] = shownReport()
        .listed.filter(fn => matches?.[fn])
        .sort(bySize(report.functions.of(report.metric(fragment.state.metric).key)));
    fragment.go({ fn: report.names[best] ?? '' });
}

/** @param {number} step */
function stepMetric(step) {
    const { metrics } = report;
    const next = metrics.indexOf(report.metric(fragment.state.metric)) + step;
    fragment.go({ metric: metrics[(next + metrics.length) % metrics.length].key, range: '' });
}

/** @type {Record<string, (() => void) | undefined>} */
const shortcuts = {
    ...Object.fromEntries(
        tabs.map((tab, i) => [
            i + 1,
            () => {
                tab.button.click();
                focusView();
            },
        ]),
    ),
    '/': () => search.select(),
    '?': () => document.getElementById('help')?.click(),
    0: () => fragment.go({ ...UNZOOMED, time: '' }),
    m: () => stepMetric(1),
    M: () => stepMetric(-1),
    o: scope.toggle,
    p: toPanelAndBack,
    b: () => fragment.go({ view: 'flame', flow: fragment.state.flow === 'up' ? 'down' : 'up', ...UNZOOMED }),
    Escape: () => fragment.go(fragment.state.search ? { search: '' } : { fn: '' }),
};

addEventListener('keydown', event => runShortcut(event, { ...shortcuts, ...currentView().keys }));
search.addEventListener('input', () => {
    if (currentTab().searches) {
        fragment.adjust({ search: search.value });
    } else {
        fragment.go({ search: search.value, view: 'functions' });
    }
});
search.addEventListener('keydown', event => {
    const action = { Enter: selectCostliestMatch, Escape: () => fragment.adjust({ search: '' }) }[event.key];
    if (action) {
        action();
        focusView();
        event.preventDefault();
    }
});
// A selection opens the panel or refills it, so the second click of a double click would hit something else.
let selectedBefore = '';
addEventListener(
    'click',
    event => {
        if (event.detail <= 1) {
            selectedBefore = fragment.state.fn;
        } else if (fragment.state.fn !== selectedBefore) {
            event.stopPropagation();
            event.preventDefault();
        }
    },
    { capture: true },
);
// Whatever stands for a function selects it, and so does the rest of its row.
addEventListener('click', ({ target }) => {
    const clicked = /** @type {Element} */ (target);
    const link = clicked.closest('[data-fn], button, a') ?? clicked.closest('tr')?.querySelector('[data-fn]');
    const fn = link?.getAttribute('data-fn');
    if (fn) {
        fragment.go({ fn: report.names[Number(fn)] });
    }
});

fill(
    /** @type {HTMLElement} */ (document.getElementById('page')),
    top.element,
    el('nav', '', el('div', { role: 'tablist' }, ...tabs.map(tab => tab.button)), searchProblem, scope.element, search),
    main,
);
render(fragment.state);
const left = stored('sessionStorage', 'place');
returnTo(main, left?.url === location.href ? left.place : []);
addEventListener('pagehide', () => stored('sessionStorage', 'place', { url: location.href, place: placeIn(main) }));
