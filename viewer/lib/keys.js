// The page's keyboard shortcuts.

/**
 * Whether the key is the page's to act on: not typed into a field, and not one of the browser's shortcuts.
 *
 * @param {KeyboardEvent} event
 */
function isShortcut(event) {
    const typing = event.target instanceof HTMLInputElement && event.target.type === 'search';
    return !typing && !event.defaultPrevented && !event.ctrlKey && !event.metaKey && !event.altKey;
}

/**
 * @param {KeyboardEvent} event
 * @param {Record<string, (() => unknown) | undefined>} actions by key
 */
export function runShortcut(event, actions) {
    const action = isShortcut(event) && actions[event.key];
    if (action) {
        action();
        event.preventDefault();
    }
}
