// Samples as frames in time order: neighbours in the same call become one box.

/** @import { SamplesData } from '../model/data.js' */
/** @import { Tree } from '../model/tree.js' */
import { Frame } from '../flame/frames.js';

/**
 * The root frame. Positions are microseconds since the profile began.
 *
 * @param {Tree} tree
 * @param {SamplesData} samples
 * @param {(fn: number, caller: number) => boolean} isShown the callees of a call that is not shown move up in its place
 */
export function sampledRoot(tree, samples, isShown) {
    const { nearest, depth } = shownNodes(tree, isShown);
    const contains = ancestry(tree);
    /** @type {WeakMap<Frame, { first: number, last: number }>} */
    const spans = new WeakMap();

    /** @type {(frame: Frame, sample: number) => void} */
    const extend = (frame, sample) => {
        const first = spans.get(frame)?.first ?? sample;
        spans.set(frame, { first, last: sample });
        frame.x = frame.parent ? Math.max(0, samples.at_us[first] - samples.wt[first]) : 0;
        frame.width = samples.at_us[sample] - frame.x;
        frame.now += samples.wt[sample];
        frame.height = Math.max(frame.height, depth[samples.node[sample]] - frame.depth);
    };

    const expand = (/** @type {Frame} */ frame) => {
        const { first, last } = spans.get(frame) ?? { first: 0, last: -1 };
        const children = [];
        /** @type {Frame | null} */
        let open = null;
        for (let sample = first; sample <= last; sample++) {
            let node = nearest[samples.node[sample]];
            if (node === frame.nodes[0]) {
                open = null;
                continue;
            }
            if (!open || !contains(open.nodes[0], node)) {
                while (depth[node] > frame.depth + 1) {
                    node = nearest[tree.parent[node]];
                }
                open = new Frame(frame, tree.fn[node], expand);
                open.nodes.push(node);
                children.push(open);
            }
            extend(open, sample);
        }
        return children;
    };

    const root = new Frame(null, tree.fn[0], expand);
    root.nodes.push(0);
    samples.node.forEach((_, sample) => extend(root, sample));
    return root;
}

/**
 * For each node, the nearest at or above it that is shown, and the row of that one.
 *
 * @param {Tree} tree
 * @param {(fn: number, caller: number) => boolean} isShown
 */
function shownNodes({ count, parent, fn }, isShown) {
    const nearest = new Int32Array(count);
    const depth = new Int32Array(count);
    for (let node = 1; node < count; node++) {
        const shows = isShown(fn[node], fn[parent[node]]);
        nearest[node] = shows ? node : nearest[parent[node]];
        depth[node] = depth[parent[node]] + Number(shows);
    }
    return { nearest, depth };
}

/**
 * Tells in constant time whether a node is another or lies under it: in depth-first order, a subtree is a range.
 *
 * @param {Tree} tree
 * @returns {(ancestor: number, node: number) => boolean}
 */
function ancestry({ count, parent }) {
    const size = new Int32Array(count).fill(1);
    for (let node = count - 1; node > 0; node--) {
        size[parent[node]] += size[node];
    }
    const position = new Int32Array(count);
    const used = new Int32Array(count).fill(1);
    for (let node = 1; node < count; node++) {
        position[node] = position[parent[node]] + used[parent[node]];
        used[parent[node]] += size[node];
    }
    return (ancestor, node) =>
        position[node] >= position[ancestor] && position[node] < position[ancestor] + size[ancestor];
}
