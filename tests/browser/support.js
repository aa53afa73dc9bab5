// Real profiles, made by the real command, opened in a headless browser.

import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, before } from 'node:test';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { isDeepStrictEqual } from 'node:util';
import { isFirefox, launch } from './browser.js';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const PHP = process.env.TEST_PHP_EXECUTABLE ?? 'php';
export const XPROF = join(ROOT, 'bin/xprof');
export const ROW_PX = 22;

export const folder = mkdtempSync(join(tmpdir(), 'xprof-browser-'));
process.on('exit', () => rmSync(folder, { recursive: true }));
let files = 0;
let loads = 0;

let browser;
/** A new page costs more than most tests do, so pages are used again. */
const idlePages = [];
before(async () => (browser = await launch()));
after(() => browser.close());

export function xprof(args, env = {}) {
    const options = { encoding: 'utf8', stdio: 'pipe', maxBuffer: Infinity, env: { ...process.env, ...env } };
    return execFileSync(PHP, [XPROF, ...args], options);
}

export function json(...args) {
    return JSON.parse(xprof([...args, '--json']));
}

/** Profiles one of the programs, and returns the profile's path. */
export function record(program, { flags = 'cpu,memory,stacks', args = [], settings = [], file, status = 0 } = {}) {
    const path = file ?? join(folder, `${++files}.xprof`);
    const script = program.startsWith('/') ? program : join(ROOT, 'tests/browser/programs', program);
    const options = ['--flags', flags, ...settings.flatMap(setting => ['-d', setting]), '-o', path];
    const run = spawnSync(PHP, [XPROF, 'run', ...options, script, ...args], { encoding: 'utf8' });
    assert.equal(run.status, status, run.stderr);
    return path;
}

/** Runs PHP code that saves a profile to $path, which is returned. It can use profile() of tests/cli. */
export function craft(code, path = join(folder, `${++files}.xprof`)) {
    const extension = process.env.XPROF_TEST_EXTENSION ?? join(ROOT, 'modules/xprof.so');
    const script = `[, $helpers, $path] = $argv; require $helpers; ${code}`;
    execFileSync(PHP, ['-n', '-d', `extension=${extension}`, '-r', script, join(ROOT, 'tests/cli/profile.inc'), path]);
    return path;
}

/** A profile with known figures: each stack below main(), joined by `;`, with its last frame's own metrics. */
export function known(stacks, meta = {}, path = undefined) {
    const php = value => `json_decode(hex2bin('${Buffer.from(JSON.stringify(value)).toString('hex')}'), true)`;
    return craft(`profile($path, ${php(stacks)}, ${php(meta)});`, path);
}

/** Returns the URL of a report of these arguments. */
export function report(args, env) {
    const path = join(folder, `${++files}.html`);
    xprof(['report', '-o', path, ...args], env);
    return pathToFileURL(path).href;
}

/**
 * Opens a page for one test, which fails if the page logs or throws anything, or asks for anything but itself.
 * A page of `xprof serve` may ask its own server.
 */
export async function open(t, url, options = {}) {
    const { viewport = { width: 1366, height: 700 }, ...special } = options;
    const isPlain = Object.keys(special).length === 0;
    const page = (isPlain && idlePages.pop()) || (await browser.newPage({ reducedMotion: 'reduce', ...special }));
    const isServed = url.startsWith('http');
    const own = isServed ? `${new URL(url).origin}/` : url.split('#')[0];
    const faults = [];
    const watchers = Object.entries({
        console: message => faults.push(`console: ${message.text()}`),
        pageerror: error => faults.push(`thrown: ${error.stack}`),
        dialog: dialog => faults.push(`dialog: ${dialog.message()}`),
        request: request => request.url().startsWith(own) || faults.push(`request: ${request.url()}`),
    });
    page.setDefaultTimeout(15_000);
    watchers.forEach(([event, watcher]) => page.on(event, watcher));
    t.after(async () => {
        await page.evaluate(() => [sessionStorage, localStorage].forEach(storage => storage.clear()));
        watchers.forEach(([event, watcher]) => page.off(event, watcher));
        if (isPlain) {
            await page.mouse.move(0, 0);
            // A report lies still, but a page of the server's may go on asking.
            if (isServed) {
                await page.goto('about:blank');
            }
            idlePages.push(page);
        } else {
            await page.close();
        }
        assert.deepEqual(faults, []);
    });
    await page.bringToFront();
    if (!isDeepStrictEqual(page.viewportSize(), viewport)) {
        await page.setViewportSize(viewport);
    }
    // Without a new query, going to the report that the page has already would not load it afresh.
    await page.goto(isServed ? url : url.replace(/#|$/, `?${++loads}$&`));
    await drawn(page);
    return page;
}

export function drawn(page) {
    return page.evaluate(() => new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done))));
}

/** Goes to another state of the same page, which is quicker than opening one. */
export async function go(page, state) {
    await page.evaluate(hash => (location.hash = hash), state);
    await drawn(page);
}

/** A step back within the page. Playwright's own can miss that in Firefox, and wait for a load that never comes. */
export async function back(page) {
    await page.evaluate(
        () =>
            new Promise(done => {
                addEventListener('popstate', () => done(), { once: true });
                history.back();
            }),
    );
    await drawn(page);
}

/**
 * With time between the clicks for the page to change, as a person's has. Firefox's driver would make two single clicks
 * of that, so there the second is made in the page.
 */
export async function doubleClick(page, x, y) {
    if (!isFirefox) {
        return page.mouse.dblclick(x, y, { delay: 40 });
    }
    await page.mouse.click(x, y);
    await drawn(page);
    await page.evaluate(
        ([clientX, clientY]) => {
            const options = { bubbles: true, cancelable: true, detail: 2, clientX, clientY };
            for (const type of ['click', 'dblclick']) {
                document.elementFromPoint(clientX, clientY).dispatchEvent(new MouseEvent(type, options));
            }
        },
        [x, y],
    );
    await drawn(page);
}

export function fragment(page) {
    return page.evaluate(() => Object.fromEntries(new URLSearchParams(location.hash.slice(1))));
}

/** A table's rows by column: names as they are written, and figures with every digit, as their tooltips have them. */
export function rows(container) {
    return container.locator('tbody tr').evaluateAll(found => {
        const read = cell => {
            const title = cell.querySelector('[title]:not(.fn, .mark)')?.title ?? '';
            if (!/^-?[\d,.]+( \S+)?( → |$)/.test(title)) {
                return cell.textContent;
            }
            const numbers = title.replaceAll(',', '').split(' → ').map(parseFloat);
            return numbers.length === 1 ? numbers[0] : numbers;
        };
        return found.map(row => Object.fromEntries([...row.cells].map(cell => [cell.classList[0], read(cell)])));
    });
}

export function region(page, name) {
    return page.getByRole('region', { name, exact: true });
}

/** The chart's canvas. In Firefox a locator costs as much as ten calls of evaluate(), so busy helpers use none. */
const CHART = '.views > :not([hidden]) .frames';

async function framePoint(page, row, share) {
    await drawn(page);
    const box = await page.evaluate(chart => document.querySelector(chart).getBoundingClientRect().toJSON(), CHART);
    return [box.x + box.width * share, box.y + (row + 0.5) * ROW_PX];
}

/** The tooltip of the frame in this row, at this share of the width; null if there is no frame. */
export async function hover(page, row, share) {
    const [x, y] = await framePoint(page, row, share);
    // Firefox reports no move to where the pointer is already.
    await page.mouse.move(x, y + 1);
    await page.mouse.move(x, y);
    return tooltip(page);
}

export async function clickFrame(page, row, share) {
    await page.mouse.click(...(await framePoint(page, row, share)));
    await drawn(page);
}

export function tooltip(page) {
    return page.evaluate(() => {
        const box = document.querySelector('.views > :not([hidden]) .tooltip:not([hidden])');
        const facts = [...(box?.querySelectorAll('dt') ?? [])].map(term => [
            term.textContent,
            term.nextSibling.textContent,
        ]);
        return box && { name: box.firstChild.textContent, ...Object.fromEntries(facts) };
    });
}

/** What is painted at the top of this row, above any text: [red, green, blue, alpha]. */
export async function pixel(page, row, share) {
    await drawn(page);
    return page.evaluate(
        ([chart, y, at]) => {
            const canvas = document.querySelector(chart);
            const copy = new OffscreenCanvas(1, 1).getContext('2d');
            copy.drawImage(canvas, -Math.floor(canvas.width * at), -y);
            return [...copy.getImageData(0, 0, 1, 1).data];
        },
        [CHART, row * ROW_PX + 3, share],
    );
}
