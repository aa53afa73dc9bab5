// What stands out, a sentence each, as cli/Analysis/Findings.php found it.

/** @import { Page } from './state.js' */
import { button, el } from '../lib/dom.js';
import { functionLink } from './cells.js';

/**
 * Null if nothing does.
 *
 * @param {Page} page
 */
export function findings({ report, fragment }) {
    const items = report.data.findings.list.map(({ title, sentence, link }) =>
        el(
            'li',
            '',
            button(title, () => fragment.go(link), 'tag'),
            el('p', '', ...sentence.map(part => (typeof part === 'string' ? part : functionLink(report, part)))),
        ),
    );
    return items.length > 0 ? el('ul', { class: 'findings', 'aria-label': 'Findings' }, ...items) : null;
}
