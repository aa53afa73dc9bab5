// Runs config.w32 against stand-ins for PHP's configure.js, and prints each source under the name that it is given.
// That name also places the object file, so it must hold the folder.

import { readdirSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { runInNewContext } from 'node:vm';

const withSlashes = path => path.replaceAll('\\', '/');

function folder(path) {
    const entries = readdirSync(path, { withFileTypes: true });
    return {
        Name: basename(path),
        Files: entries.filter(entry => entry.isFile()).map(entry => ({ Name: entry.name })),
        SubFolders: entries.filter(entry => entry.isDirectory()).map(entry => folder(`${path}/${entry.name}`)),
    };
}

function Enumerator(items) {
    let index = 0;
    return { atEnd: () => index >= items.length, item: () => items[index], moveNext: () => index++ };
}

function print(_where, sources) {
    console.log(withSlashes(sources).replaceAll(' ', '\n'));
}

runInNewContext(readFileSync('config.w32', 'utf8'), {
    ADD_SOURCES: print,
    ARG_ENABLE() {},
    CHECK_HEADER_ADD_INCLUDE: () => true,
    CHECK_LIB: () => true,
    EXTENSION: print,
    Enumerator,
    FSO: { GetFolder: path => folder(withSlashes(path)) },
    PHP_XPROF: 'yes',
    PHP_XPROF_SHARED: true,
    configure_module_dirname: '.',
});
