// The parts of a function's name, for shortening it and for choosing its colour.

const NAMESPACE = /^(?:[^\\:{@\s]+\\)*/;
/** What comes before a path, the path's folders, and the rest. */
const PATH_IN = {
    code: /^([^\s]*?(?:\{closure:|@anonymous:))([^{]*[/\\])(.+)$/,
    file: /^(\w+::)([^{]*[/\\])(.+)$/,
};

/**
 * The levels of its namespace. Outside any, a class stands in for the second level, as old code has nothing else.
 *
 * @param {string} name
 */
export function namespaceOf(name) {
    const levels = (NAMESPACE.exec(name)?.[0] ?? '').split('\\').slice(0, -1);
    return levels.length > 0 ? levels : ['', ...(/^\w+(?=::)/.exec(name) ?? [])];
}

/** @param {string} kind as in Xprof\Profile::functions() */
export function isCode(kind) {
    return kind === 'function' || kind === 'builtin';
}

/**
 * Whether such a frame is named after a file.
 *
 * @param {string} kind
 */
export function isFile(kind) {
    return kind === 'file' || kind === 'load' || kind === 'eval';
}

/**
 * The name in pieces. Those at even positions, its namespace and its folders, can be left out where room is short.
 *
 * @param {string} name
 * @param {string} kind
 */
export function nameParts(name, kind) {
    const namespace = (isCode(kind) && NAMESPACE.exec(name)?.[0]) || '';
    const rest = name.slice(namespace.length);
    const path = isCode(kind) ? PATH_IN.code : isFile(kind) ? PATH_IN.file : null;
    return [namespace, ...(path?.exec(rest)?.slice(1) ?? [rest])];
}

/**
 * The whole name, then without its namespace and folders, then without its class too.
 *
 * @param {string} name
 * @param {string} kind
 */
export function shorterNames(name, kind) {
    const short = nameParts(name, kind)
        .filter((_, i) => i % 2)
        .join('');
    return [name, short, short.replace(isCode(kind) ? /^[^{]*::/ : /^\w+::/, '')];
}
