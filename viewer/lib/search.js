// What the search boxes understand.

/**
 * Part of a text in any case, or `/a regular expression/`. Null for an empty query.
 *
 * A name may be written as in code: a leading `\` is the start of a name, a trailing `()` its end, and `->` or `@` is
 * `::`.
 *
 * @param {string} query
 * @returns {((text: string) => boolean) | null}
 */
export function matcher(query) {
    const pattern = patternOf(query);
    if (pattern instanceof RegExp) {
        return text => pattern.test(text);
    }
    const part = query.trim().toLowerCase();
    if (part === '') {
        return null;
    }
    // Logs and JSON double the backslashes.
    const name = part.replace(/->|@/g, '::').replaceAll('\\\\', '\\');
    const isName = /\w/.test(name) && (name !== part || /^\\|\(\)$/.test(name));
    return text => text.toLowerCase().includes(part) || (isName && `\\${text.toLowerCase()}()`.includes(name));
}

/**
 * Why a query between slashes is no regular expression, and is taken as text. Empty if there is nothing wrong.
 *
 * @param {string} query
 */
export function patternProblem(query) {
    const pattern = patternOf(query);
    return pattern instanceof Error ? `Not a valid pattern: ${pattern.message.split(': ').at(-1)?.toLowerCase()}` : '';
}

/** @param {string} query */
function patternOf(query) {
    const source = /^\/(.+)\/i?$/.exec(query.trim())?.[1];
    try {
        return source === undefined ? null : new RegExp(source, 'i');
    } catch (error) {
        return /** @type {Error} */ (error);
    }
}
