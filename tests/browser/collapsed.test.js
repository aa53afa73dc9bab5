// A profile of collapsed stacks has samples, and no wall time.

import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';
import { ROOT, go, open, report, rows } from './support.js';

test('a report of collapsed stacks opens on their samples, and shows no time', async t => {
    const page = await open(t, report([join(ROOT, 'tests/format/load/samples/excimer')]));
    for (const view of ['summary', 'flame', 'graph', 'functions']) {
        await go(page, `view=${view}`);
        assert.doesNotMatch(await page.locator('body').innerText(), /\d (µs|ms)/);
    }
    assert.equal((await rows(page.locator('.sheet')))[0].name, 'spin');
});
