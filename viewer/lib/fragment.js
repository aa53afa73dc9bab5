// The state of a page, kept in the URL's fragment so that Back, reload and a shared link bring the same view.

/** Browsers refuse history updates that come as fast as a wheel's events. */
const SETTLE_MS = 150;

/** @template {Record<string, string>} State */
export class Fragment {
    #defaults;
    #render;
    #timer = 0;

    /**
     * @param {State} defaults every key there is; a value at its default stays out of the URL
     * @param {(state: State) => void} render called after each change
     */
    constructor(defaults, render) {
        this.#defaults = defaults;
        this.#render = render;
        this.state = this.#read();
        addEventListener('popstate', () => {
            clearTimeout(this.#timer);
            this.#timer = 0;
            this.state = this.#read();
            render(this.state);
        });
    }

    /**
     * A step that Back undoes.
     *
     * @param {Partial<State>} changes
     */
    go(changes) {
        if (this.#timer) {
            this.#settle();
        }
        const from = this.#url();
        this.state = { ...this.state, ...changes };
        if (this.#url() !== from) {
            history.pushState(null, '', this.#url());
        }
        this.#render(this.state);
    }

    /**
     * A small change, such as a letter typed, that makes no step of its own.
     *
     * @param {Partial<State>} changes
     */
    adjust(changes) {
        this.state = { ...this.state, ...changes };
        clearTimeout(this.#timer);
        this.#timer = setTimeout(() => this.#settle(), SETTLE_MS);
        this.#render(this.state);
    }

    #settle() {
        clearTimeout(this.#timer);
        this.#timer = 0;
        history.replaceState(null, '', this.#url());
    }

    #read() {
        const given = new URLSearchParams(location.hash.slice(1));
        const entries = Object.entries(this.#defaults).map(([key, value]) => [key, given.get(key) ?? value]);
        return /** @type {State} */ (Object.fromEntries(entries));
    }

    #url() {
        const changed = Object.entries(this.state).filter(([key, value]) => value !== this.#defaults[key]);
        return `#${new URLSearchParams(changed)}`;
    }
}
