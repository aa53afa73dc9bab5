// The first page: the routes and the profiles of a directory, under a filter and a plot. The server does the figures.

/** @import { Listing } from './data.js' */
import { button, el, fill, onChange } from '../lib/dom.js';
import { noteFocus } from '../lib/focus.js';
import { counted } from '../lib/format.js';
import { Fragment } from '../lib/fragment.js';
import { isShortcut } from '../lib/search.js';
import { replaceTable } from '../lib/table.js';
import { applyTheme } from '../lib/theme.js';
import { DEFAULTS, fetchListing, outliersUrl } from './data.js';
import { noteList, showPage } from './frame.js';
import { Memory, placeIn, returnTo } from './memory.js';
import { plot } from './plot.js';
import { profilesView } from './profiles.js';
import { routesTable } from './routes.js';

/**
 * @param {string} directory
 * @param {Listing} unfiltered
 */
export function showDirectory(directory, unfiltered) {
    const fragment = new Fragment(DEFAULTS, render);
    const memory = new Memory(directory);
    /** The last answer, and what it is the answer to. */
    let loaded = { listing: unfiltered, search: DEFAULTS.search, by: DEFAULTS.by };
    let isLoading = false;

    const search = el('input', {
        type: 'search',
        placeholder: 'Filter: cart duration>500ms status>=500 age<1h  ( / )',
        'aria-label': 'Filter',
        spellcheck: 'false',
        autocomplete: 'off',
    });
    const keys = el('select', { 'aria-label': 'Group by', autocomplete: 'off' });
    const tabs = Object.entries({ routes: 'Routes', profiles: 'Profiles' }).map(([view, title]) => {
        const choose = () => fragment.go(view === 'routes' ? { view, group: '' } : { view });
        return button(title, choose, { role: 'tab', 'data-view': view });
    });
    const scope = el('div', 'scope');
    const notes = el('div');
    const durations = plot();
    const profiles = profilesView(fragment, memory, showTable);
    const sheet = el('div', 'sheet');
    const main = el('main', 'stage', notes, durations.element, profiles.toolbar, sheet);

    const view = () => JSON.stringify({ ...fragment.state, theme: '' });

    function shown() {
        const { entries, groups } = loaded.listing;
        const position = groups.findIndex(group => group.id === fragment.state.group);
        return entries.filter(entry => (fragment.state.group ? entry.group === position : entry.isLeft));
    }

    function showTable() {
        const { entries, groups, problem } = loaded.listing;
        const isList = fragment.state.view === 'profiles';
        const list = profiles.show(entries, isList ? shown() : []);
        profiles.toolbar.hidden = !isList;
        if (isList ? shown().length > 0 : groups.length > 0) {
            replaceTable(sheet, isList ? list : routesTable(groups, fragment));
        } else {
            const nothing =
                entries.length > 0
                    ? 'No profile is left.'
                    : 'There is no *.xprof file here yet. Record one, then reload.';
            fill(sheet, el('p', { class: 'empty', role: 'alert' }, problem ?? nothing));
        }
    }

    const showChoice = onChange((/** @type {Listing} */ listing, /** @type {string} */ id) => {
        const { state } = fragment;
        const group = listing.groups.find(other => other.id === id);
        const groups = id ? (group ? [group] : []) : listing.groups;
        const unreadable = listing.entries.filter(entry => entry.problem !== null).length;
        const all = button('×', () => fragment.go({ group: '' }), { 'aria-label': `Show every ${state.by}` });
        const help = 'What the slow runs do that typical ones do not';
        fill(keys, ...listing.keys.map(key => new Option(key, key))).value = state.by;
        fill(tabs[0], state.by === DEFAULTS.by ? 'Routes' : `By ${state.by}`);
        fill(
            scope,
            id && el('span', 'chip', el('span', '', group?.key ?? `One ${state.by}`), all),
            groups.some(({ canCompare }) => canCompare) &&
                el(
                    'a',
                    { class: 'plain', href: outliersUrl(state, id), title: help },
                    id ? 'Outliers' : 'All outliers',
                ),
        );
        const lost = unreadable > 0 && `${counted(unreadable, 'file')} cannot be read; the list of profiles says why.`;
        fill(notes, noteList([...listing.notes, lost]));
        durations.show(shown(), groups.length === 1 ? groups[0] : undefined);
    });

    const showRows = onChange((/** @type {Listing} */ _listing, /** @type {string} */ current) => {
        showTable();
        if (memory.place?.view === current) {
            returnTo(sheet, memory.place);
        }
        memory.place = null;
    });

    /** Asks one question at a time, so that typing does not queue up work in the server. */
    async function load() {
        const { state } = fragment;
        isLoading = true;
        loaded = { listing: await fetchListing(state.search, state.by), search: state.search, by: state.by };
        isLoading = false;
        render();
    }

    function render() {
        const { state } = fragment;
        applyTheme(state.theme);
        if (search.value !== state.search) {
            search.value = state.search;
        }
        tabs.forEach(tab => (tab.ariaSelected = String(tab.dataset.view === state.view)));
        const isStale = loaded.search !== state.search || loaded.by !== state.by;
        // Nothing may be chosen from rows that the filter is about to change.
        main.inert = scope.inert = isStale;
        main.ariaBusy = String(isStale);
        if (!isStale) {
            const restoreFocus = noteFocus(() => tabs.find(tab => tab.dataset.view === state.view)?.focus());
            showChoice(loaded.listing, state.group);
            showRows(loaded.listing, view());
            restoreFocus();
        } else if (!isLoading) {
            load();
        }
    }

    search.addEventListener('input', () => fragment.adjust({ search: search.value }));
    keys.addEventListener('change', () => fragment.go({ by: keys.value, group: '', view: 'routes' }));
    addEventListener('keydown', event => {
        if (event.key === '/' && isShortcut(event)) {
            search.select();
            event.preventDefault();
        }
    });
    addEventListener('pagehide', () => memory.savePlace(placeIn(sheet, view())));

    const grouping = el('label', 'muted', 'Group by', keys);
    showPage(
        directory,
        fragment,
        [],
        el('nav', '', el('div', { role: 'tablist' }, ...tabs), scope, grouping, search),
        main,
    );
    render();
}
