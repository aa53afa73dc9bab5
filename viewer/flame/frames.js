// The boxes of a flame graph. They are made when first seen, so a huge tree costs only what is on screen.

/** @import { Series } from '../model/figures.js' */
/** @import { Measure, Tree } from '../model/tree.js' */

/** The function of a frame that stands for the whole. */
export const EVERYTHING = -1;

export class Frame {
    /** From the root's left edge, in the metric's unit, as is `width`. */
    x = 0;
    width = 0;
    now = 0;
    was = 0;
    depth = 0;
    /** Its lane's position in the scene. */
    lane = 0;
    /** How many levels may lie below. */
    height = 0;
    /** @type {number[]} the tree's nodes whose cost this frame shows */
    nodes = [];
    /** @type {number[]} bottom-up only: for each of the nodes, its ancestor that this frame stands for */
    reached = [];
    /** @type {Frame[] | undefined} */
    #children;

    /**
     * @param {Frame | null} parent
     * @param {number} fn
     * @param {(frame: Frame) => Frame[]} expand gives a frame's children, from left to right
     */
    constructor(parent, fn, expand) {
        this.parent = parent;
        this.fn = fn;
        this.expand = expand;
        this.depth = parent ? parent.depth + 1 : 0;
        this.lane = parent ? parent.lane : 0;
    }

    get children() {
        return (this.#children ??= this.expand(this));
    }

    /**
     * @param {number} node
     * @param {Series} cost
     * @param {number} width
     * @param {number} height
     */
    add(node, cost, width, height) {
        this.nodes.push(node);
        this.now += cost.now[node];
        this.was += cost.was[node];
        this.width += width;
        this.height = Math.max(this.height, height);
    }
}

/**
 * Callees below their callers, from these nodes of one function.
 *
 * @param {Tree} tree
 * @param {Measure} measure
 * @param {number[]} roots
 */
export function topDown(tree, { total, width }, roots) {
    const expand = (/** @type {Frame} */ frame) =>
        gather(frame, childFor => {
            for (const above of frame.nodes) {
                for (let node = tree.firstChild[above]; node; node = tree.nextSibling[node]) {
                    childFor(tree.fn[node]).add(node, total, width[node], tree.height[node]);
                }
            }
        });
    const root = new Frame(null, tree.fn[roots[0]], expand);
    roots.forEach(node => root.add(node, total, width[node], tree.height[node]));
    return root;
}

/**
 * Callers below their callees.
 *
 * @param {Tree} tree
 * @param {Series} cost of each node
 * @param {number[] | null} roots nodes of one function; null for all nodes, with a first row of all functions
 */
export function bottomUp(tree, cost, roots) {
    /** @type {(frame: Frame, node: number, reached: number) => void} */
    const add = (frame, node, reached) => {
        frame.add(
            node,
            cost,
            Math.max(0, cost.now[node], cost.was[node]),
            tree.depth[reached] + Number(frame.fn === EVERYTHING),
        );
        frame.reached.push(reached);
    };
    const expand = (/** @type {Frame} */ frame) =>
        gather(frame, childFor => {
            frame.nodes.forEach((node, i) => {
                const next = frame.fn === EVERYTHING ? node : tree.parent[frame.reached[i]];
                if (next >= 0) {
                    add(childFor(tree.fn[next]), node, next);
                }
            });
            // Kept at every level, these would grow with the square of a recursion's depth. One node is the address.
            frame.nodes = frame.nodes.slice(0, 1);
            frame.reached = [];
        });
    const root = new Frame(null, roots ? tree.fn[roots[0]] : EVERYTHING, expand);
    for (const node of roots ?? tree.fn.keys()) {
        if (cost.now[node] !== 0 || cost.was[node] !== 0) {
            add(root, node, node);
        }
    }
    return root;
}

/**
 * A frame's children, one for each function, widest first.
 *
 * @param {Frame} parent
 * @param {(childFor: (fn: number) => Frame) => void} distribute
 */
function gather(parent, distribute) {
    /** @type {Map<number, Frame>} */
    const byFunction = new Map();
    /** @type {Frame | undefined} */
    let last;
    distribute(fn => {
        if (last?.fn !== fn) {
            last = byFunction.get(fn) ?? new Frame(parent, fn, parent.expand);
            byFunction.set(fn, last);
        }
        return last;
    });
    const children = [...byFunction.values()].filter(child => child.width > 0).sort((a, b) => b.width - a.width);
    let x = parent.x;
    for (const child of children) {
        child.x = x;
        x += child.width;
    }
    return children;
}

/**
 * Names a frame by one of its nodes and its depth: short at any depth, and the same for every metric.
 *
 * @param {Frame} frame
 */
export function addressOf(frame) {
    return frame.parent ? `${frame.nodes[0]}.${frame.depth}` : '';
}

/**
 * The frame at an address, or its nearest ancestor that has a width in this graph.
 *
 * @param {Frame} root
 * @param {string} address
 * @param {Tree} tree
 * @param {boolean} isBottomUp
 */
export function frameAt(root, address, tree, isBottomUp) {
    const [start, depth = 0] = address.split('.').map(Number);
    const stack = [];
    for (let node = start; node in tree.parent; node = tree.parent[node]) {
        stack.push(tree.fn[node]);
    }
    const path = isBottomUp
        ? stack.slice(root.fn === EVERYTHING ? 0 : 1).slice(0, depth)
        : stack.slice(0, depth).reverse();
    let frame = root;
    for (const fn of path) {
        const child = frame.children.find(candidate => candidate.fn === fn);
        if (!child) {
            break;
        }
        frame = child;
    }
    return frame;
}

/**
 * The widest frame that is wanted.
 *
 * @param {Frame} root
 * @param {(frame: Frame) => boolean} isWanted
 * @param {(frame: Frame) => boolean} isSearched whether to look at a frame, and below it
 */
export function widestFrame(root, isWanted, isSearched) {
    /** @type {Frame | undefined} */
    let best;
    const pending = [root];
    for (let frame; (frame = pending.pop());) {
        if (frame.width > (best?.width ?? 0) && isSearched(frame)) {
            if (isWanted(frame)) {
                best = frame;
            } else {
                [...frame.children].reverse().forEach(child => pending.push(child));
            }
        }
    }
    return best;
}
