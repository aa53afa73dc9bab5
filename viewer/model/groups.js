// Which colour a function has: that of its package, or of its kind where it is not PHP code.

/** @import { ReportData } from './data.js' */
import { namespaceOf } from './names.js';

/**
 * @typedef {object} Group
 * @property {string} label
 * @property {number} hue in OKLCH, where equal lightness looks equal
 * @property {number} saturation 1 is that of the user's own code
 * @property {number[]} members
 */

/** @typedef {{ groups: Group[], byFunction: Group[], byPackage: Group[] }} Colouring */
/** @typedef {{ members: number[], label: string, cost: number, saturation: number }} Part */

const HUES = [250, 62, 185, 335, 100, 215, 40, 305, 165];
/** Libraries are paler, so that the user's own code stands out. */
const LIBRARY_SATURATION = 0.55;

/** @type {[kinds: string[], label: string, hue: number, saturation: number][]} any other kind goes by its package */
const KINDS = [
    [['sql'], 'SQL', 25, 1.25],
    [['http'], 'HTTP', 332, 1.25],
    [['redis'], 'Redis', 5, 1.25],
    [['memcached'], 'Memcached', 5, 0.8],
    [['wait'], 'Other waits', 50, 1.25],
    [['view'], 'Templates', 145, 1.25],
    [['hook', 'event'], 'Hooks and events', 290, 1.25],
    [['load'], 'Loading', 95, 0.35],
    [['gc', 'limit', 'main'], 'Engine', 30, 0.35],
    [['builtin'], 'Builtins', 260, 0.12],
];

/**
 * @param {ReportData} data
 * @param {string[]} kinds by function
 * @param {(fn: number) => number} cost decides which packages are told apart, as there are only so many colours
 * @returns {Colouring}
 */
export function groupFunctions(data, kinds, cost) {
    const kindOf = (/** @type {number} */ fn) => KINDS.findIndex(([members]) => members.includes(kinds[fn]));
    const all = [...data.names.keys()];
    const code = all.filter(fn => kindOf(fn) < 0);
    const packages = byPackage(data, code, cost);
    // A program that is all one package would be all one colour.
    const parts = packages.length > 1 ? packages : byNamespace(data.names, code, cost);

    const other = {
        label: 'Other',
        hue: 190,
        saturation: 0.3,
        members: parts.slice(HUES.length).flatMap(p => p.members),
    };
    const groups = [
        ...parts.slice(0, HUES.length).map((part, i) => ({ ...part, hue: HUES[i] })),
        ...KINDS.map(([, label, hue, saturation], i) => ({
            label,
            hue,
            saturation,
            members: all.filter(fn => kindOf(fn) === i),
        })),
        other,
    ];
    const byFunction = all.map(() => other);
    groups.forEach(group => group.members.forEach(fn => (byFunction[fn] = group)));
    const groupOfPackage = (/** @type {string} */ name) =>
        groups.find(({ label }) => label === (name === 'php' ? 'Builtins' : name)) ??
        (packages.length > 1 ? other : { ...groups[0], label: name });
    return { groups, byFunction, byPackage: data.packageNames.map(groupOfPackage) };
}

/**
 * The costliest first. A plugin's cost is also that of the libraries that it calls.
 *
 * @param {ReportData} data
 * @param {number[]} code
 * @param {(fn: number) => number} cost
 */
function byPackage({ functions, packageNames, own }, code, cost) {
    /** @type {Part[]} */
    const parts = packageNames.map(label => ({ label, members: [], cost: 0, saturation: LIBRARY_SATURATION }));
    for (const fn of code) {
        const part = parts[functions.package[fn]];
        part.members.push(fn);
        part.cost += cost(fn);
        part.saturation = functions.isApplication[fn] ? 1 : part.saturation;
    }
    const ownCosts = own?.packages.now.self_wt ?? own?.packages.now.self_ct;
    parts.forEach((part, id) => (part.cost = Math.max(part.cost, ownCosts?.[id] ?? 0)));
    return parts.filter(part => part.members.length > 0).sort((a, b) => b.cost - a.cost);
}

/**
 * @param {string[]} names
 * @param {number[]} plain
 * @param {(fn: number) => number} cost
 * @returns {Part[]} the costliest first
 */
function byNamespace(names, plain, cost) {
    const paths = names.map(namespaceOf);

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
    return spaces
        .sort((a, b) => b.cost - a.cost)
        .map(space => ({ ...space, label: space.label || 'No namespace', saturation: 1 }));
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
