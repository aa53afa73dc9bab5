// xprof serve, until the tests end.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { after } from 'node:test';
import { PHP, XPROF } from './support.js';

/** Returns the address. */
export async function serve(...directories) {
    const server = spawn(PHP, [XPROF, 'serve', '--port', '0', ...directories], { stdio: ['ignore', 'pipe', 'ignore'] });
    after(() => server.kill());
    return String(await once(server.stdout, 'data')).trim();
}

/** Waits until the list shows what its filter says. */
export function idle(page) {
    return page.locator('main[aria-busy=false]').waitFor();
}
