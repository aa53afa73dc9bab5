// The report of an empty profile, of the parser workload, of a full call tree and of a full timeline,
// in headless Chromium.

import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { launch } from '../../tests/browser/browser.js';

const DRAW_LIMITS_MS = { empty: null, parser: 1000, large: 5000 };
/** 30 frames a second. */
const FRAME_LIMIT_MS = 34;
const SIZE_LIMIT_KB = 100;
const DATA = /id="data">(.*)<\/script>/;

const rounds = Number(process.argv.find(word => word.startsWith('--rounds='))?.split('=')[1] ?? 5);
const folder = mkdtempSync(join(tmpdir(), 'xprof-bench-'));
process.on('exit', () => rmSync(folder, { recursive: true }));

const xprof = (...args) => execFileSync(process.env.TEST_PHP_EXECUTABLE, ['bin/xprof', ...args], { stdio: 'pipe' });
const quantile = (values, share) => values.toSorted((a, b) => a - b)[Math.floor((values.length - 1) * share)];
const verdict = (figure, limit) => (limit === null ? '' : `${limit} ${figure <= limit ? 'met' : 'MISSED'}`);

/** In the page: the time since navigation began, once the frame after the next has begun. */
const whenDrawn = () =>
    new Promise(done => requestAnimationFrame(() => requestAnimationFrame(() => done(performance.now()))));

/** In the page: the time from each frame to the next, while the wheel zooms in and out again. */
async function zoom() {
    const canvas = document.querySelector('.frames');
    const { x, y, width } = canvas.getBoundingClientRect();
    const times = [];
    for (let step = 0, last = await new Promise(requestAnimationFrame); step < 120; step++) {
        const deltaY = step < 60 ? -12 : 12;
        canvas.dispatchEvent(new WheelEvent('wheel', { ctrlKey: true, deltaY, clientX: x + width / 3, clientY: y }));
        const now = await new Promise(requestAnimationFrame);
        times.push(now - last);
        last = now;
    }
    return times;
}

async function measure(browser, size, view = 'flame') {
    const [profile, html] = ['xprof', 'html'].map(suffix => join(folder, `${size}.${suffix}`));
    const flags = `cpu,memory,stacks${view === 'timeline' ? ',timeline' : ''}`;
    xprof('run', '--flags', flags, '-o', profile, 'benchmarks/report/program.php', size);
    const times = { write: [], draw: [], invert: [], frames: [] };
    for (let round = 0; round < rounds; round++) {
        const start = performance.now();
        xprof('report', '-o', html, profile);
        times.write.push(performance.now() - start);

        const tab = await browser.newPage({ viewport: { width: 1440, height: 900 } });
        tab.on('pageerror', error => {
            throw error;
        });
        await tab.goto(`${pathToFileURL(html)}#view=${view}&lanes=all`);
        times.draw.push(await tab.evaluate(whenDrawn));
        times.frames.push(...(await tab.evaluate(zoom)));
        const before = await tab.evaluate(whenDrawn);
        await tab.keyboard.press('b');
        times.invert.push((await tab.evaluate(whenDrawn)) - before);
        await tab.close();
    }
    const page = readFileSync(html, 'utf8');
    return { nodes: JSON.parse(DATA.exec(page)[1]).nodes.parent.length, page, ...times };
}

const HEADINGS = [
    '  nodes',
    ' page MB',
    ' write',
    '  draw',
    ' over empty',
    '     target',
    ' bottom-up',
    ' zoom frame',
    '   p95',
    '    target',
];
const row = (...cells) => console.log(cells.map((cell, i) => `  ${cell.padStart(HEADINGS[i].length)}`).join(''));
console.log(`\nThe flame graph at 1440 x 900 without a GPU, in milliseconds (median of ${rounds} rounds)`);
row(...HEADINGS);

const browser = await launch();
let empty;
for (const [size, limit] of Object.entries(DRAW_LIMITS_MS)) {
    const result = await measure(browser, size);
    empty ??= result;
    const [write, draw, invert, frame] = [result.write, result.draw, result.invert, result.frames].map(times =>
        quantile(times, 0.5),
    );
    const slowFrame = quantile(result.frames, 0.95);
    row(
        result.nodes.toLocaleString('en-US'),
        (result.page.length / 1e6).toFixed(1),
        write.toFixed(0),
        draw.toFixed(0),
        (draw / quantile(empty.draw, 0.5)).toFixed(1),
        verdict(draw, limit),
        invert.toFixed(0),
        frame.toFixed(1),
        slowFrame.toFixed(1),
        verdict(slowFrame, limit && FRAME_LIMIT_MS),
    );
}

console.log('\nThe timeline, with every lane expanded');
for (const size of ['parser', 'fibers']) {
    const { page, draw, frames } = await measure(browser, size, 'timeline');
    const { lane } = JSON.parse(DATA.exec(page)[1]).timeline.spans;
    const [frame, slowFrame] = [0.5, 0.95].map(share => quantile(frames, share));
    console.log(
        `  ${lane.length.toLocaleString('en-US')} spans, lanes: ${new Set(lane).size}; draw ${quantile(draw, 0.5).toFixed(0)},`,
        `zoom frame ${frame.toFixed(1)}, p95 ${slowFrame.toFixed(1)}, target ${verdict(slowFrame, FRAME_LIMIT_MS)}`,
    );
}
await browser.close();

const kilobytes = Buffer.byteLength(empty.page.replace(DATA, '')) / 1000;
console.log(`\nThe viewer as it is in the page: ${kilobytes.toFixed(1)} KB, ${verdict(kilobytes, SIZE_LIMIT_KB)}`);
