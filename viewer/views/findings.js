// What to fix, as cli/Analysis/Findings.php found it.

/** @import { Finding } from '../model/data.js' */
/** @import { Page } from './state.js' */
import { button, el } from '../lib/dom.js';
import { editorLink } from '../lib/editor.js';
import { functionLink } from './cells.js';

/** @param {Page} page */
export function findings(page) {
    const items = page.report.data.findings.list.map(finding => item(page, finding));
    return el(
        'section',
        'findings',
        el('h2', '', 'What to fix'),
        items.length > 0 ? el('ol', { 'aria-label': 'Findings' }, ...items) : el('p', 'muted', 'Nothing stands out.'),
    );
}

/**
 * @param {Page} page
 * @param {Finding} finding
 */
function item({ report, fragment }, { title, sentence, link, gain, at, routes, remedy }) {
    const commands = (remedy ?? '').split('`').map((part, index) => (index % 2 ? el('code', '', part) : part));
    return el(
        'li',
        '',
        button(title, () => fragment.go(link), 'tag'),
        el(
            'div',
            '',
            (gain || at) &&
                el('div', 'headline', gain && el('strong', '', gain), at && editorLink(report.data.meta.root, at)),
            el('p', '', ...sentence.map(part => (typeof part === 'string' ? part : functionLink(report, part)))),
            routes && el('div', 'muted', `Routes: ${routes}`),
            remedy && el('div', 'remedy', el('strong', '', 'Fix: '), ...commands),
        ),
    );
}
