// Stands in for a page that is still being made, or for a profile that is not yet written.

import { el, fill } from '../lib/dom.js';
import { NO_ANSWER } from './data.js';
import { showSubpage } from './frame.js';

const PAUSE_MS = 200;

/**
 * @param {string} directory
 * @param {{ title: string, progress: string, query: string }} data
 */
export async function showWaiting(directory, { title, progress: first, query }) {
    const [status, bar] = [el('p', { role: 'status' }), el('progress', { 'aria-label': title })];
    showSubpage(directory, el('div', 'stage', el('div', 'empty', el('h2', '', title), status, bar)));
    /** @type {string | null} */
    let progress = first;
    try {
        while (progress !== null) {
            fill(status, progress);
            const [, done, total] = /(\d+) of (\d+)$/.exec(progress) ?? [];
            if (total) {
                bar.value = Number(done) / Number(total);
            }
            // The server works on a page only while it is asked, so there must be no pause then.
            if (query.startsWith('file=')) {
                await new Promise(resolve => setTimeout(resolve, PAUSE_MS));
            }
            ({ progress } = await (await fetch(`/progress?${query}`)).json());
        }
        location.reload();
    } catch {
        fill(status, NO_ANSWER);
        bar.hidden = true;
    }
}
