// The frames of the functions that were searched for or selected, to mark and to step through.

/** @import { Tree } from '../model/tree.js' */
/** @import { Thread } from './spans.js' */
import { isMinorStep } from './spans.js';

/**
 * The wanted frames that lie under no other wanted one, by start.
 *
 * @param {Tree} tree
 * @param {Thread[]} threads
 * @param {(fn: number) => boolean} isWanted
 */
export function matchingFrames(tree, threads, isWanted) {
    // Sampled frames are made when first seen, so the search goes only where the call tree has a match.
    const leadsToMatch = new Uint8Array(tree.count);
    for (let node = tree.count - 1; node >= 0; node--) {
        if (leadsToMatch[node] || isWanted(tree.fn[node])) {
            leadsToMatch[node] = leadsToMatch[Math.max(0, tree.parent[node])] = 1;
        }
    }
    const found = [];
    const pending = threads.map(thread => thread.frames);
    for (let siblings; (siblings = pending.pop());) {
        for (const frame of siblings) {
            if (isWanted(frame.fn)) {
                found.push(frame);
            } else if (frame.nodes.length === 0 || leadsToMatch[frame.nodes[0]]) {
                pending.push(frame.children);
            }
        }
    }
    // The program's waits for a request lie within that request's own span, and are not to count a second time.
    const isRequest = (/** @type {{ lane: number }} */ frame) => threads[frame.lane].hasRequests;
    const requests = new Set(found.filter(isRequest).map(frame => frame.fn));
    return found
        .filter(frame => !isMinorStep(frame) && (isRequest(frame) || !requests.has(frame.fn)))
        .sort((a, b) => a.x - b.x || a.lane - b.lane);
}
