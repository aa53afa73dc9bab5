// Which colour a function has: that of its namespace, or of its kind where it has none.

import { namespaceOf } from './names.js';

/**
 * @typedef {object} Group
 * @property {string} label
 * @property {number} hue in OKLCH, where equal lightness looks equal
 * @property {number} saturation 1 is that of a namespace
 * @property {number[]} members
 */

const HUES = [250, 62, 160, 305, 205, 100, 355, 135, 278];

/** @type {[kinds: string[], label: string, hue: number, saturation: number][]} any other kind goes by its namespace */
const KINDS = [
    [['sql'], 'SQL', 25, 1.25],
    [['http'], 'HTTP', 332, 1.25],
    [['redis'], 'Redis', 5, 1.25],
    [['view'], 'Templates', 145, 1.25],
    [['hook', 'event'], 'Hooks and events', 290, 1.25],
    [['load', 'file', 'eval'], 'Includes', 95, 0.35],
    [['gc', 'limit', 'main'], 'Engine', 30, 0.35],
    [['builtin'], 'Builtins', 260, 0.12],
];

/**
 * @param {string[]} names
 * @param {string[]} kinds
 * @param {(fn: number) => number} cost decides which namespaces are told apart, as there are only so many colours
 * @returns {Group[]}
 */
export function groupFunctions(names, kinds, cost) {
    const paths = names.map(namespaceOf);
    const kindOf = (/** @type {number} */ fn) => KINDS.findIndex(([members]) => members.includes(kinds[fn]));
    const all = names.map((_, fn) => fn);
    const plain = all.filter(fn => kindOf(fn) < 0);

    /** @type {(members: number[], depth: number) => { members: number[], label: string, cost: number }[]} */
    const split = (members, depth) => {
        const parts = new Map();
        for (const fn of members) {
            const label = paths[fn].slice(0, depth).filter(Boolean).join('\\');
            const part = parts.get(label) ?? parts.set(label, { members: [], label, cost: 0 }).get(label);
            part.members.push(fn);
            part.cost += cost(fn);
        }
        return [...parts.values()];
    };

    // A program that is all in one vendor's namespace would be all one colour, so what dominates is divided further.
    let spaces = split(plain, 1);
    const whole = spaces.reduce((sum, space) => sum + space.cost, 0);
    for (const depth of [2, 3]) {
        spaces = spaces.flatMap(space => (space.cost > whole * 0.4 ? split(space.members, depth) : space));
    }
    spaces.sort((a, b) => b.cost - a.cost);

    return [
        ...spaces
            .slice(0, HUES.length)
            .map(({ label, members }, i) => ({ label: label || 'No namespace', hue: HUES[i], saturation: 1, members })),
        ...KINDS.map(([, label, hue, saturation], i) => ({
            label,
            hue,
            saturation,
            members: all.filter(fn => kindOf(fn) === i),
        })),
        { label: 'Other', hue: 190, saturation: 0.3, members: spaces.slice(HUES.length).flatMap(s => s.members) },
    ].filter(group => group.members.length > 0);
}

/**
 * The colour of a mark beside a name, which suits both themes.
 *
 * @param {Group} group
 */
export function markColor({ hue, saturation }) {
    return `oklch(70% ${saturation * 0.14} ${hue})`;
}

/**
 * The colour of a box with text on it.
 *
 * @param {{ hue: number, saturation: number }} group
 * @param {number} fn varies the shade, so that neighbours differ
 * @param {boolean} dark
 */
export function boxColor({ hue, saturation }, fn, dark) {
    const shade = ((fn * 7) % 5) * 1.2;
    return `oklch(${(dark ? 42 : 81) + shade}% ${saturation * (dark ? 0.085 : 0.092)} ${hue})`;
}

/**
 * The colour of a box in a comparison: red for worse and blue for better, which colour-blind readers can tell apart.
 *
 * @param {number} change from -1 to 1
 * @param {boolean} dark
 */
export function changeColor(change, dark) {
    const strength = Math.round(Math.min(1, Math.abs(change) * 1.4) * 20) / 20;
    const lightness = dark ? 24 + 16 * strength : 89 - 19 * strength;
    return `hsl(${change > 0 ? 5 : 208} ${Math.sqrt(strength) * (dark ? 62 : 85)}% ${lightness}%)`;
}

/**
 * The colour of a box by its cost.
 *
 * @param {number} heat from 0 to 1; blue below 0
 * @param {boolean} dark
 */
export function heatColor(heat, dark) {
    const strength = Math.sqrt(Math.abs(heat));
    const lightness = dark ? 15 + 22 * strength : 98 - 30 * strength;
    return `hsl(${heat < 0 ? 208 : 40 - 22 * strength} ${strength * (dark ? 75 : 60) + (dark ? 0 : 35)}% ${lightness}%)`;
}
