// Headless Chromium, for the tests and the benchmark.

import { createRequire } from 'node:module';

const { chromium } = createRequire(new URL('../../viewer/package.json', import.meta.url))('playwright-core');

export function launch() {
    return chromium.launch({ executablePath: process.env.XPROF_CHROMIUM, args: ['--disable-gpu', '--disable-quic'] });
}
