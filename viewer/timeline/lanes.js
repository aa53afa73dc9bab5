// A lane for the main program and for each fiber: open with its stacks, or closed to one row.

/** @import { Lane } from '../flame/paint.js' */
/** @import { Report } from '../model/report.js' */
/** @import { Thread } from './spans.js' */
import { ROW_PX } from '../flame/paint.js';
import { button, el, fill } from '../lib/dom.js';
import { oneTabStop, stepWithArrows } from '../lib/focus.js';
import { amount, counted } from '../lib/format.js';
import { SUSPENDED, flatten } from './spans.js';

/** With more fibers than this, theirs start out closed. */
const MOST_OPEN = 6;

/**
 * Which lanes are open is a text for the URL: `all`, `none` or nothing for the default, and then, each after a `_`,
 * the lanes that differ from that.
 */
export class Lanes {
    #threads;
    #buttons;
    /** @type {ReturnType<typeof flatten>[]} */
    #closed = [];
    #choice = '';

    /**
     * @param {Report} report
     * @param {Thread[]} threads
     * @param {(choice: string) => void} choose
     */
    constructor(report, threads, choose) {
        this.#threads = threads;
        this.#buttons = threads.map((thread, lane) => {
            const fn = thread.frames.find(frame => frame.fn !== SUSPENDED)?.fn;
            const name = thread.number > 0 && !thread.hasRequests && fn !== undefined ? report.shorterNames(fn) : [];
            const title = [titleOf(thread), ...name.slice(0, 1), ...waitsOf(thread)].join('\n');
            return fill(
                button('', () => choose(this.toggled(lane)), { title }),
                el('span', '', el('b', '', titleOf(thread)), el('small', 'muted', name.at(-1))),
            );
        });
        /** The lanes' names. The main program alone needs none. */
        this.gutter =
            threads.length > 1 ? el('div', { class: 'lanes', role: 'group', 'aria-label': 'Lanes' }) : undefined;
        if (this.gutter) {
            this.#buttons.forEach(each => this.gutter?.append(each));
            oneTabStop(this.gutter)();
            stepWithArrows(this.gutter);
        }
    }

    /**
     * @param {string} choice
     * @returns {Lane[]}
     */
    layOut(choice) {
        this.#choice = choice;
        const isOpen = this.#openness();
        let row = 0;
        return this.#threads.map((thread, lane) => {
            const frames = isOpen(lane) ? thread.frames : (this.#closed[lane] ??= flatten(thread));
            // An open lane ends with an empty row, to set it apart from the next.
            const rows = isOpen(lane) ? frames.reduce((most, frame) => Math.max(most, frame.height), 0) + 2 : 1;
            this.#buttons[lane].ariaExpanded = thread.hasRequests ? null : String(isOpen(lane));
            this.#buttons[lane].style.height = `${rows * ROW_PX}px`;
            row += rows;
            return { frames, row: row - rows, rows };
        });
    }

    /**
     * The current choice with this lane open.
     *
     * @param {number} lane
     */
    opened(lane) {
        return this.#openness()(lane) ? this.#choice : this.toggled(lane);
    }

    /** @param {number} lane */
    toggled(lane) {
        const [base, ...others] = this.#choice.split('_');
        const rest = others.filter(other => other !== String(lane));
        return [base, ...rest, ...(rest.length === others.length ? [lane] : [])].join('_');
    }

    /** @returns {(lane: number) => boolean} */
    #openness() {
        const [base, ...others] = this.#choice.split('_');
        const differing = new Set(others.map(Number));
        const fibers = this.#threads.filter(thread => !thread.hasRequests).length - 1;
        const isOpen = (/** @type {number} */ lane) =>
            base === 'all' || (base !== 'none' && (lane === 0 || fibers <= MOST_OPEN));
        // Requests have no callees, so one row is all they need.
        return lane => !this.#threads[lane].hasRequests && (fibers === 0 || isOpen(lane) !== differing.has(lane));
    }
}

/** @param {Thread} thread */
export function titleOf({ number, hasRequests }) {
    return number === 0 ? 'Main' : hasRequests ? 'Requests' : `Fiber ${number}`;
}

/** @param {Thread} thread */
function waitsOf({ suspensions }) {
    const time = suspensions.reduce((sum, span) => sum + span.now, 0);
    return suspensions.length > 0 ? [`${counted(suspensions.length, 'suspension')}, ${amount(time, 'time')}`] : [];
}
