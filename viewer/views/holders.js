// What keeps the memory: the largest holders, and all paths as a tree to open. In a comparison, what grew.

/** @import { Child } from '../lib/dom.js' */
/** @import { Report } from '../model/report.js' */
import { button, card, el } from '../lib/dom.js';
import { amount, signed } from '../lib/format.js';
import { table } from '../lib/table.js';
import { change, figure, figureWithShare, functionLink, nameColumn } from './cells.js';

/**
 * @typedef {[parent: number | null, isShared: boolean, step: string, type: string, owner: string, also: string,
 *     bytes: number, objects: number, values: number, allocator: number | null]} Branch
 * @typedef {{ id: number, path: string, bytes: number, objects: number, allocator: number | null }} Holder
 * @typedef {{ total: number, rows: Holder[], tree: Branch[] }} Holders as cli/Report/HoldersData.php makes them
 * @typedef {{ path: string, before: number, after: number, objects: number }} HolderChange
 * @typedef {{ before: number, after: number, changes: HolderChange[] }} HolderChanges
 */

/** Of one branch's children, so many show at first. */
const CHILDREN = 12;
const BYTES = 6;

/**
 * @param {Report} report
 * @returns {HTMLElement[]}
 */
export function holderCards(report) {
    const { holders, meta } = report.data;
    if (!holders) {
        return [];
    }
    const cards = 'changes' in holders ? [changesCard(holders)] : snapshotCards(report, holders, meta.runs);
    cards.forEach(element => element.classList.add('holders'));
    return cards;
}

/** @param {string} path */
function pathText(path) {
    return el('code', '', ...path.split(/(?=->)|(?<=\\)/).flatMap(part => [part, el('wbr')]));
}

/** @param {HolderChanges} changes */
function changesCard({ before, after, changes }) {
    return card(
        'What keeps the memory',
        `From ${amount(before, 'bytes')} to ${amount(after, 'bytes')}`,
        table(
            changes,
            [
                { id: 'holder', title: 'Path', kind: 'name', cell: row => pathText(row.path) },
                { id: 'objects', title: 'Δ Objects', cell: row => row.objects !== 0 && signed(row.objects, 'count') },
                { id: 'after', title: 'Keeps', cell: row => figure(row.after, 'bytes') },
                { id: 'cost', title: 'Δ Keeps', cell: row => change(row.after, row.before, 'bytes') },
            ],
            { limit: 12, empty: 'Nothing changed.' },
        ),
    );
}

/**
 * @param {Report} report
 * @param {Holders} holders
 * @param {number} runs
 */
function snapshotCards(report, holders, runs) {
    const { total, rows } = holders;
    const tree = pathTree(report, holders);
    const show = (/** @type {Holder} */ row) => {
        const link = button('', () => tree.reveal(row.id).focus(), { title: 'Show in the tree' });
        link.append(pathText(row.path));
        return link;
    };
    const allocators = rows.some(row => row.allocator !== null)
        ? [nameColumn(report, 'Allocated by', (/** @type {Holder} */ row) => row.allocator, 'allocator')]
        : [];
    const list = table(
        rows,
        [
            { id: 'holder', title: 'Path', kind: 'name', cell: show },
            ...allocators,
            { id: 'objects', title: 'Objects', cell: row => figure(row.objects, 'count') },
            { id: 'cost', title: 'Keeps', cell: row => figureWithShare(row.bytes, 'bytes', total) },
        ],
        { limit: 5, empty: 'No variable keeps anything.' },
    );
    if (rows.length > 0) {
        tree.reveal(rows[0].id);
    }
    return [
        card('What keeps the memory', 'What would be freed without each path', list),
        card('All paths', `${amount(total, 'bytes')} in use${runs > 1 ? ' per run' : ''}`, tree.element),
    ];
}

/**
 * A branch's children are drawn when it is first opened, so a tree of any size is quick.
 *
 * @param {Report} report
 * @param {Holders} holders
 */
function pathTree(report, { total, tree }) {
    /** @type {Map<number | null, number[]>} */
    const childrenOf = new Map();
    for (const id of [...tree.keys()].sort((a, b) => tree[b][BYTES] - tree[a][BYTES])) {
        const [parent] = tree[id];
        (childrenOf.get(parent) ?? childrenOf.set(parent, []).get(parent))?.push(id);
    }
    /** @type {Map<number | null, { element: HTMLElement, drawn: number, more: HTMLElement }>} */
    const lists = new Map();
    /** @type {Map<number, HTMLElement>} */
    const branches = new Map();

    /**
     * @param {number | null} parent
     * @param {number} count of its children that are to show at least
     */
    function draw(parent, count) {
        const children = childrenOf.get(parent) ?? [];
        const list = lists.get(parent) ?? newList(parent);
        list.more.before(...children.slice(list.drawn, count).map(branch));
        list.drawn = Math.min(children.length, Math.max(list.drawn, count));
        list.more.hidden = list.drawn === children.length;
        list.more.textContent = `Show more of the other ${amount(children.length - list.drawn, 'count')}`;
        return list.element;
    }

    /** @param {number | null} parent */
    function newList(parent) {
        const showMore = () => {
            const next = childrenOf.get(parent)?.[list.drawn] ?? 0;
            draw(parent, list.drawn + 4 * CHILDREN);
            reveal(next).focus();
        };
        const more = button('', showMore, 'more');
        const list = { element: el('div', 'branches', more), drawn: 0, more };
        lists.set(parent, list);
        branches.get(parent ?? -1)?.append(list.element);
        return list;
    }

    /** @param {number} id */
    function branch(id) {
        const cells = branchCells(report, tree[id], total);
        const element = childrenOf.has(id)
            ? el('details', '', el('summary', 'branch', ...cells))
            : el('div', '', el('div', { class: 'branch', tabindex: '-1' }, ...cells));
        element.addEventListener('toggle', () => draw(id, CHILDREN));
        branches.set(id, element);
        return element;
    }

    /**
     * Opens a branch and those above it, and returns its line.
     *
     * @param {number} id
     * @returns {HTMLElement}
     */
    function reveal(id) {
        const [parent] = tree[id];
        if (parent !== null) {
            reveal(parent);
        }
        draw(parent, (childrenOf.get(parent)?.indexOf(id) ?? 0) + 1);
        const element = /** @type {HTMLElement} */ (branches.get(id));
        if (childrenOf.has(id)) {
            draw(id, CHILDREN);
            element.setAttribute('open', '');
        }
        return /** @type {HTMLElement} */ (element.firstElementChild);
    }

    return { element: draw(null, CHILDREN), reveal };
}

/**
 * @param {Report} report
 * @param {Branch} branch
 * @param {number} total
 * @returns {Child[]}
 */
function branchCells(report, [, isShared, step, type, owner, also, bytes, objects, values, allocator], total) {
    const remarks = [
        values > 1 ? `${amount(values, 'count')} × ${type || 'mixed'}` : type,
        owner && `a property of ${owner}`,
        also && `also held by ${also}`,
    ];
    return [
        el(
            'span',
            'step',
            isShared && el('span', 'shared', 'shared'),
            pathText(step),
            el('span', 'muted', remarks.filter(Boolean).join(' · ')),
            allocator !== null && el('span', 'muted', 'allocated by ', functionLink(report, allocator)),
        ),
        el('span', 'count muted', objects > 0 && `${amount(objects, 'count')} ${objects === 1 ? 'object' : 'objects'}`),
        el('span', 'size', figureWithShare(bytes, 'bytes', total)),
    ];
}
