// A headless browser, for the tests and the benchmark: Chromium, or Firefox if XPROF_BROWSER says so.

import { createRequire } from 'node:module';

// Playwright is held at 1.64: later ones start each page with a command that Debian's Firefox 153 does not know.
const { chromium, firefox } = createRequire(new URL('../../viewer/package.json', import.meta.url))('playwright-core');

export const isFirefox = process.env.XPROF_BROWSER === 'firefox';

const FIREFOX_PREFERENCES = {
    // An unpatched Firefox cannot emulate media features page by page.
    'ui.prefersReducedMotion': 1,
    'network.dns.disabled': true,
    // Every step of a test waits for a frame or two.
    'layout.frame_rate': 240,
    // It spends a quarter of each load on keeping history and on preparing for the next tab.
    'places.history.enabled': false,
    'browser.sessionstore.interval': 1e9,
    'browser.newtab.preload': false,
    'dom.ipc.processPrelaunch.enabled': false,
};

export function launch() {
    return isFirefox
        ? firefox.launch({
              channel: 'moz-firefox',
              executablePath: process.env.XPROF_FIREFOX,
              firefoxUserPrefs: FIREFOX_PREFERENCES,
          })
        : chromium.launch({ executablePath: process.env.XPROF_CHROMIUM, args: ['--disable-gpu', '--disable-quic'] });
}
