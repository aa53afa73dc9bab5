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
function item({ report, fragment }, { title, sentence, worst, link, gain, at, routes, remedy }) {
    const { root } = report.data.meta;
    const words = sentence.map(part =>
        typeof part === 'number' ? functionLink(report, part) : /:\d+$/.test(part) ? editorLink(root, part) : part,
    );
    const commands = (remedy ?? '').split('`').map((part, index) => (index % 2 ? el('code', '', part) : part));
    return el(
        'li',
        '',
        button(title, () => fragment.go(link), 'tag'),
        el(
            'div',
            '',
            (gain || at) && el('div', 'headline', gain && el('strong', '', gain), at && editorLink(root, at)),
            el(
                'p',
                '',
                ...words,
                worst && ' ',
                worst && el('a', { href: `/report?file=${worst}` }, 'Open that profile'),
            ),
            routes && el('div', 'muted', `Routes: ${routes}`),
            remedy && el('div', 'remedy', el('strong', '', 'Fix: '), ...commands),
        ),
    );
}
