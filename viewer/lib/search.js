// What the search boxes understand.

/**
 * Part of a text in any case, or `/a regular expression/`. Null for an empty query.
 *
 * @param {string} query
 * @returns {((text: string) => boolean) | null}
 */
export function matcher(query) {
    if (/^\/.+\/$/.test(query)) {
        try {
            const pattern = new RegExp(query.slice(1, -1), 'i');
            return text => pattern.test(text);
        } catch {
            // It is no regular expression, so it is text with slashes around it.
        }
    }
    const part = query.toLowerCase();
    return part === '' ? null : text => text.toLowerCase().includes(part);
}

/**
 * Whether the key is the page's to act on: not typed into a field, and not one of the browser's shortcuts.
 *
 * @param {KeyboardEvent} event
 */
export function isShortcut(event) {
    const typing = event.target instanceof HTMLInputElement && event.target.type === 'search';
    return !typing && !event.defaultPrevented && !event.ctrlKey && !event.metaKey && !event.altKey;
}
