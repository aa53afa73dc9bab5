// What keeps the memory: the largest holders, and all paths as a tree to open. In a comparison, what grew.

/** @import { Child } from '../lib/dom.js' */
/** @import { Report } from '../model/report.js' */
import { button, card, el, fill } from '../lib/dom.js';
import { amount, signed } from '../lib/format.js';
import { runShortcut } from '../lib/keys.js';
import { keepPlace } from '../lib/place.js';
import { matcher } from '../lib/search.js';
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
 * @returns {{ cards: HTMLElement[], filter: (search: string) => void }}
 */
export function holderCards(report) {
    const { holders, meta } = report.data;
    const list = el('div');
    if (!holders) {
        return { cards: [], filter() {} };
    }
    const holdersCard = (/** @type {Parameters<typeof card>} */ ...parts) => {
        const element = card(...parts);
        element.classList.add('holders');
        return element;
    };
    if ('changes' in holders) {
        const caption = `From ${amount(holders.before, 'bytes')} to ${amount(holders.after, 'bytes')}`;
        return {
            cards: [holdersCard('What keeps the memory', caption, list)],
            filter: search => fill(list, changesTable(matchingChanges(holders, search))),
        };
    }
    const tree = pathTree(report, holders);
    if (holders.rows.length > 0) {
        tree.reveal(holders.rows[0].id);
    }
    const inUse = `${amount(holders.total, 'bytes')} in use${meta.runs > 1 ? ' per run' : ''}`;
    return {
        cards: [
            holdersCard('What keeps the memory', 'What would be freed without each path', list),
            holdersCard('All paths', inUse, tree.element),
        ],
        filter: search => fill(list, holdersTable(report, holders, matchingBranches(holders, search), tree.reveal)),
    };
}

/**
 * Null for an empty search.
 *
 * @param {Report} report
 * @param {string} search
 */
export function matchingHolders({ data: { holders } }, search) {
    if (!holders || !matcher(search)) {
        return null;
    }
    return 'changes' in holders ? matchingChanges(holders, search) : matchingBranches(holders, search);
}

/**
 * @param {HolderChanges} holders
 * @param {string} search
 */
function matchingChanges({ changes }, search) {
    const test = matcher(search);
    return changes.filter(row => !test || test(row.path));
}

/**
 * Those whose path, type or class matches, and that lie under no other such. Null for an empty search.
 *
 * @param {Holders} holders
 * @param {string} search
 */
function matchingBranches({ tree }, search) {
    const test = matcher(search);
    if (!test) {
        return null;
    }
    /** @type {(string | null)[]} null at and below a match */
    const paths = [];
    /** @type {Holder[]} */
    const found = [];
    tree.forEach(([parent, , step, type, owner, , bytes, objects, , allocator], id) => {
        const above = parent === null ? '' : paths[parent];
        const isMatch = above !== null && [above + step, type, owner].some(text => text && test(text));
        paths[id] = above === null || isMatch ? null : above + step;
        if (isMatch) {
            found.push({ id, path: above + step, bytes, objects, allocator });
        }
    });
    return found.sort((a, b) => b.bytes - a.bytes);
}

/** @param {string} path */
function pathText(path) {
    return el('code', '', ...path.split(/(?=->)|(?<=\\)/).flatMap(part => [part, el('wbr')]));
}

/** @param {HolderChange[]} changes */
function changesTable(changes) {
    return table(
        changes,
        [
            { id: 'holder', title: 'Path', kind: 'name', cell: row => pathText(row.path) },
            { id: 'objects', title: 'Δ Objects', cell: row => row.objects !== 0 && signed(row.objects, 'count') },
            { id: 'after', title: 'Keeps', cell: row => figure(row.after, 'bytes') },
            { id: 'cost', title: 'Δ Keeps', cell: row => change(row.after, row.before, 'bytes') },
        ],
        { limit: 12, empty: 'No such path changed.' },
    );
}

/**
 * @param {Report} report
 * @param {Holders} holders
 * @param {Holder[] | null} matches
 * @param {(id: number) => HTMLElement} reveal
 */
function holdersTable(report, { total, rows: largest }, matches, reveal) {
    const rows = matches ?? largest;
    const show = (/** @type {Holder} */ row) => {
        const link = button('', () => reveal(row.id).focus(), { title: 'Show in the tree' });
        link.append(pathText(row.path));
        return link;
    };
    const allocators = rows.some(row => row.allocator !== null)
        ? [nameColumn(report, 'Allocated by', (/** @type {Holder} */ row) => row.allocator, 'allocator')]
        : [];
    return table(
        rows,
        [
            { id: 'holder', title: 'Path', kind: 'name', cell: show },
            ...allocators,
            { id: 'objects', title: 'Objects', cell: row => figure(row.objects, 'count') },
            { id: 'cost', title: 'Keeps', cell: row => figureWithShare(row.bytes, 'bytes', total) },
        ],
        { limit: 5, empty: matches ? 'No holder matches the search.' : 'No variable keeps anything.' },
    );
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

    const element = draw(null, CHILDREN);
    element.addEventListener('keydown', event => stepThroughBranches(element, event));
    keepPlace(element, {
        // Pairs of a branch, or -1 for the top, and how many of its children are drawn: below 0 if it is closed.
        read: () =>
            [...lists].flatMap(([id, { drawn }]) => [
                id ?? -1,
                id === null || branches.get(id)?.hasAttribute('open') ? drawn : -drawn,
            ]),
        write(pairs) {
            for (let i = 0; i < pairs.length; i += 2) {
                const [id, drawn] = pairs.slice(i, i + 2);
                if (id < 0 || branches.has(id)) {
                    draw(id < 0 ? null : id, Math.abs(drawn));
                    branches.get(id)?.toggleAttribute('open', drawn > 0);
                }
            }
        },
    });
    return { element, reveal };
}

/**
 * Up and down go from line to line. Right opens a branch, and then enters it; left closes it, and then leaves it.
 *
 * @param {HTMLElement} tree
 * @param {KeyboardEvent} event
 */
function stepThroughBranches(tree, event) {
    const lines = /** @type {HTMLElement[]} */ ([...tree.querySelectorAll('.branch, .more:not([hidden])')]).filter(
        other => !other.closest('details:not([open]) > .branches'),
    );
    const at = lines.findIndex(other => other.contains(/** @type {Node} */ (event.target)));
    const own = lines[at]?.localName === 'summary' ? lines[at].parentElement : null;
    const isOpen = own?.hasAttribute('open');
    const above = lines[at]?.closest('.branches')?.previousElementSibling;
    runShortcut(event, {
        ArrowDown: () => lines[at + 1]?.focus(),
        ArrowUp: () => lines[at - 1]?.focus(),
        ArrowRight: () => (isOpen ? lines[at + 1]?.focus() : own?.setAttribute('open', '')),
        ArrowLeft: () => (isOpen ? own?.removeAttribute('open') : lines.find(other => other === above)?.focus()),
        Home: () => lines[0].focus(),
        End: () => lines.at(-1)?.focus(),
    });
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
