// The parts of a function's name.

const NAMESPACE = /^(?:[^\\:{@\s]+\\)*/;
const PATH = /^((?:load|run_init|eval)::|[^\s]*?(?:\{closure:|@anonymous:))([^{]*[/\\])(.+)$/;

/** @param {string} name */
export function isStatement(name) {
    return /^(sql|http)::/.test(name);
}

/**
 * The levels of its namespace. Outside any, a class stands in for the second level, as old code has nothing else.
 *
 * @param {string} name
 */
export function namespaceOf(name) {
    const levels = (NAMESPACE.exec(name)?.[0] ?? '').split('\\').slice(0, -1);
    return levels.length > 0 ? levels : ['', ...(/^\w+(?=::)/.exec(name) ?? [])];
}

/**
 * The name in pieces. Those at even positions, its namespace and its folders, can be spared where room is short.
 *
 * @param {string} name
 */
export function nameParts(name) {
    const namespace = NAMESPACE.exec(name)?.[0] ?? '';
    const rest = name.slice(namespace.length);
    return [namespace, ...((!isStatement(name) && PATH.exec(rest)?.slice(1)) || [rest])];
}

/**
 * The whole name, then without its namespace and folders, then without its class too.
 *
 * @param {string} name
 */
export function shorterNames(name) {
    const short = nameParts(name)
        .filter((_, i) => i % 2)
        .join('');
    return [name, short, isStatement(name) ? short.replace(/^\w+::/, '') : short.replace(/^[^{]*::/, '')];
}
