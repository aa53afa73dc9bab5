// The first page: the routes and the profiles of a directory, under a filter and a plot. The server does the figures.

/** @import { Listing, State } from './data.js' */
import { button, el, fill, noteList, onChange } from '../lib/dom.js';
import { editorButton } from '../lib/editor.js';
import { noteFocus } from '../lib/focus.js';
import { counted } from '../lib/format.js';
import { Fragment } from '../lib/fragment.js';
import { runShortcut } from '../lib/keys.js';
import { replaceTable } from '../lib/table.js';
import { applyTheme } from '../lib/theme.js';
import { DEFAULTS, hourName, outliersUrl } from './data.js';
import { showPage } from './frame.js';
import { hasHistory } from './history.js';
import { follow } from './live.js';
import { Memory, growTo, placeIn, returnTo } from './memory.js';
import { plot } from './plot.js';
import { profilesView } from './profiles.js';
import { routesTable } from './routes.js';

/** With no history and no more profiles than these, the page opens on them and not on the routes. */
const FEW_PROFILES = 100;

/**
 * @param {string} directory
 * @param {Listing} unfiltered
 */
export function showDirectory(directory, unfiltered) {
    const fragment = new Fragment(DEFAULTS, render);
    const memory = new Memory(directory);
    /** The last answer, and what it is the answer to. */
    let loaded = { listing: unfiltered, state: DEFAULTS };
    const isFresh = !hasHistory(unfiltered.releases) && unfiltered.entries.length <= FEW_PROFILES;
    const tab = () => fragment.state.view || (isFresh ? 'profiles' : 'routes');
    const hurry = follow(
        unfiltered,
        DEFAULTS,
        () => fragment.state,
        (listing, state) => {
            loaded = { listing, state };
            render();
        },
    );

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
    const editor = el('span');
    const showEditor = onChange((/** @type {string} */ root) => fill(editor, editorButton(root)));
    const notes = el('div');
    const durations = plot(hour => fragment.go({ hour }));
    const profiles = profilesView(fragment, memory, () => keepingPlace(showTable));
    const sheet = el('div', 'sheet');
    const main = el('main', 'stage', notes, durations.element, profiles.toolbar, sheet);

    const view = () => JSON.stringify({ ...fragment.state, theme: '' });

    /** The view that the rows were last drawn for. */
    let drawnView = '';

    function shown() {
        const { entries, groups } = loaded.listing;
        const position = groups.findIndex(group => group.id === fragment.state.group);
        return entries.filter(entry => (fragment.state.group ? entry.group === position : entry.isLeft));
    }

    function showTable() {
        const { entries, groups, problem } = loaded.listing;
        const isList = tab() === 'profiles';
        const list = profiles.show(loaded.listing, isList ? shown() : []);
        profiles.toolbar.hidden = !isList;
        if (isList ? shown().length > 0 : groups.length > 0) {
            replaceTable(sheet, isList ? list : routesTable(groups, fragment));
        } else {
            const nothing =
                entries.length > 0 ? 'No profile is left.' : 'There is no profile yet. A new one shows here at once.';
            fill(sheet, el('p', { class: 'empty', role: 'alert' }, problem ?? nothing));
        }
    }

    /** @param {() => void} redraw */
    function keepingPlace(redraw) {
        const place = drawnView === view() ? placeIn(sheet, view()) : memory.place;
        const restoreFocus = noteFocus(() => tabs.find(other => other.dataset.view === tab())?.focus());
        const left = sheet.scrollLeft;
        redraw();
        const isSame = place?.view === view();
        if (isSame) {
            growTo(sheet, place);
        }
        restoreFocus();
        if (isSame) {
            returnTo(sheet, place);
        }
        [sheet.scrollLeft, drawnView, memory.place] = [left, view(), null];
    }

    /** @type {(text: string, label: string, changes: Partial<State>) => HTMLElement} */
    const chip = (text, label, changes) =>
        el(
            'span',
            'chip',
            el('span', '', text),
            button('×', () => fragment.go(changes), { 'aria-label': label }),
        );
    /** @type {(label: string, href: string, title: string) => HTMLElement} */
    const link = (label, href, title) => el('a', { class: 'plain', href, title, 'data-name': label }, label);
    // The menu would close if it were filled again while it is open.
    const showKeys = onChange((/** @type {string} */ all) =>
        fill(keys, ...JSON.parse(all).map((/** @type {string} */ key) => new Option(key, key))),
    );

    function showChoice() {
        const [{ state }, { listing }] = [fragment, loaded];
        const [id, hour] = [state.group, Number(state.hour)];
        const group = listing.groups.find(other => other.id === id);
        const groups = id ? (group ? [group] : []) : listing.groups;
        const unreadable = listing.entries.filter(entry => entry.problem !== null).length;
        const hasDeploy = listing.releases.filter(release => release.id !== '').length > 1;
        showEditor(listing.root);
        showKeys(JSON.stringify(listing.keys));
        keys.value = state.by;
        fill(tabs[0], state.by === DEFAULTS.by ? 'Routes' : `By ${state.by}`);
        fill(
            scope,
            id && chip(group?.key ?? `One ${state.by}`, `Show every ${state.by}`, { group: '' }),
            hour > 0 && chip(hourName(hour), 'Show every hour', { hour: '' }),
            groups.some(({ canCompare }) => canCompare) &&
                link(
                    id ? 'Outliers' : 'All outliers',
                    outliersUrl(state, id),
                    'What the slow runs do that typical ones do not',
                ),
            hasDeploy && link('Last deploy', '/releases', 'Compare the live release with the one that it replaced'),
        );
        const lost = unreadable > 0 && `${counted(unreadable, 'file')} cannot be read; the list of profiles says why.`;
        fill(notes, noteList([listing.trouble, ...listing.notes, lost]));
        // Until the server has answered, the hours are those of another group.
        const releases = loaded.state.group === id ? listing.releases : [];
        const isHistory = hasHistory(releases) && (tab() !== 'profiles' || (id !== '' && !hour));
        durations.show({
            entries: shown(),
            group: groups.length === 1 ? groups[0] : undefined,
            releases,
            isHistory,
            hour,
        });
    }

    const showAll = onChange((/** @type {Listing} */ _listing, /** @type {string} */ _view) =>
        keepingPlace(() => {
            showChoice();
            showTable();
        }),
    );

    function render() {
        const { state } = fragment;
        applyTheme(state.theme);
        if (search.value !== state.search) {
            search.value = state.search;
        }
        tabs.forEach(other => (other.ariaSelected = String(other.dataset.view === tab())));
        const isStale = /** @type {const} */ (['search', 'by', 'hour']).some(key => loaded.state[key] !== state[key]);
        // Nothing may be chosen from rows that the filter is about to change.
        main.inert = scope.inert = isStale;
        main.ariaBusy = String(isStale || loaded.state.group !== state.group);
        if (!isStale) {
            showAll(loaded.listing, view());
        }
        hurry();
    }

    search.addEventListener('input', () => fragment.adjust({ search: search.value }));
    keys.addEventListener('change', () => fragment.go({ by: keys.value, group: '', view: 'routes' }));
    addEventListener('keydown', event => runShortcut(event, { '/': () => search.select() }));
    addEventListener('pagehide', () => memory.savePlace(placeIn(sheet, view())));

    const grouping = el('label', 'muted', 'Group by', keys);
    showPage(
        directory,
        fragment,
        [editor],
        el('nav', '', el('div', { role: 'tablist' }, ...tabs), scope, grouping, search),
        main,
    );
    render();
}
