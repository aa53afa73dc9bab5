// Where the keyboard's focus is, after each thing that builds a part of the page again.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { drawn, go, known, open, report } from './support.js';

// f0 has the most wall time, and f299 the most CPU time.
const costs = Array.from({ length: 300 }, (_, i) => [`f${i}`, { wt: 2000 - i, cpu: 500 + (i < 100 ? 500 : i) }]);
const url = report([known(Object.fromEntries(costs))]);

/** Presses the keys, and says what has the focus then: its function or its label, and whether it is in the panel. */
async function press(page, ...keys) {
    for (const key of keys) {
        await page.keyboard.press(key);
    }
    await drawn(page);
    return page.evaluate(() => {
        const focused = document.activeElement;
        const name = focused.querySelector(':scope > title')?.textContent ?? (focused.title || focused.ariaLabel);
        return `${focused.closest('.details') ? 'panel: ' : ''}${name ?? focused.localName}`;
    });
}

test('a table and the call graph are one stop for Tab, so the panel is near', async t => {
    const page = await open(t, url);
    assert.equal(await press(page, '3', 'ArrowDown', 'Enter'), 'f1');
    assert.equal(await press(page, 'Tab', 'Tab'), 'panel: Close');
    assert.equal(await press(page, 'Shift+Tab', 'Shift+Tab'), 'f1');
    assert.equal(await press(page, 'p'), 'panel: Selected function');
    assert.equal(await press(page, 'p'), 'f1');
    assert.equal(await press(page, '4'), 'f1');
    assert.equal(await press(page, 'Tab'), 'panel: Close');
    assert.notEqual(await press(page, 'Shift+Tab', 'ArrowRight'), 'f1');
});

test('the focus outlasts m, Enter and Esc', async t => {
    const page = await open(t, url);
    assert.equal(await press(page, '3', 'ArrowDown', 'ArrowDown', 'm'), 'f2');
    assert.equal(await press(page, 'M', 'ArrowDown'), 'f3');
    assert.equal(await press(page, 'Enter', 'p', 'm', 'M'), 'panel: Selected function');
    assert.equal(await press(page, 'Escape'), 'f3');
    assert.equal(await press(page, '/', 'f', '7', '7', 'Enter'), 'f77');
    assert.equal(await press(page, 'Escape'), 'f77');
    assert.equal(await press(page, '/', 'x', 'Escape'), 'f77');
    assert.equal(await press(page, 'Tab', 'Enter'), 'f200');

    await go(page, 'view=summary');
    assert.equal(await press(page, '1', 'Home', 'ArrowDown', 'm'), 'f1');
    assert.equal(await press(page, '2', 'm', '/', 'f', 'Enter'), 'Flame graph');
    assert.notEqual(await press(page, '4', 'm'), 'body');
});
