// Keeps the listing up to date, by asking the server again and again.

/** @import { Listing, State } from './data.js' */
import { NO_ANSWER, choice } from './data.js';

const PAUSE_MS = 300;

/**
 * Asks one question at a time, so that typing does not queue up work in the server. Returns a function that cuts the
 * pause short.
 *
 * @param {Listing} first
 * @param {State} firstState what that is the answer to
 * @param {() => State} wanted
 * @param {(listing: Listing, state: State) => void} onListing is called only for one that differs
 */
export function follow(first, firstState, wanted, onListing) {
    let [listing, query, stamp] = [first, choice(firstState), first.stamp];
    let wake = () => {};

    /** @type {(state: State) => Promise<Listing>} */
    const ask = async state => {
        let trouble = NO_ANSWER;
        try {
            const response = await fetch(`/list?${choice(state)}&unless=${choice(state) === query ? stamp : ''}`);
            if (response.ok) {
                return { ...listing, stamp, trouble: undefined, ...(await response.json()) };
            }
            trouble = await response.text();
        } catch {
            // The server has been stopped.
        }
        return { ...listing, ...(choice(state) !== query && { entries: [], groups: [] }), stamp: '', trouble };
    };
    const content = (/** @type {Listing} */ one) => JSON.stringify({ ...one, stamp: '' });

    (async () => {
        for (;;) {
            if (choice(wanted()) === query) {
                await new Promise(resolve => setTimeout((wake = () => resolve(null)), PAUSE_MS));
            }
            const state = wanted();
            const isNew = choice(state) !== query;
            if (isNew || !document.hidden) {
                const next = await ask(state);
                // A click would be lost if its target were replaced while the button is down.
                const mustWait = !isNew && document.querySelector('#page :active') !== null;
                const differs = !mustWait && (isNew || (next.stamp !== stamp && content(next) !== content(listing)));
                [query, stamp] = [choice(state), mustWait ? stamp : next.stamp];
                if (differs) {
                    onListing((listing = next), state);
                }
            }
        }
    })();
    return () => choice(wanted()) !== query && wake();
}
