// The panel's lines of a sampled function, with its source and without.

import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { ROOT, craft, folder, open, region, report } from './support.js';

const MARKUP = "echo '</script><img src=x onerror=alert(1)>';";
writeFileSync(join(folder, 'work.php'), `<?php\nfunction work()\n{\n    ${MARKUP}\n    rest();\n}\n`);
const profile = craft(`require '${ROOT}tests/cli/source/lines.inc';
    profile_with_lines($path, [['work', 'function', 'work.php', 2, 6, [4 => 30, 5 => 10]]]);`);

const shown = page =>
    region(page, 'Lines')
        .locator('tr')
        .evaluateAll(rows => rows.map(row => [...row.cells].map(cell => cell.textContent).join('|')));

test('with --source the panel has the code as text, with each line’s share', async t => {
    const page = await open(t, `${report(['--source', '--source-root', folder, profile])}#fn=work`);
    const expected = ['|2|function work()', '|3|{', `75.0%|4|    ${MARKUP}`, '25.0%|5|    rest();', '|6|}'];
    assert.deepEqual(await shown(page), expected);
    await page.getByText('they come from 40 samples').waitFor();
});

test('without it the panel has the lines’ numbers, and says how to get the code', async t => {
    const page = await open(t, `${report(['--source-root', folder, profile])}#fn=work`);
    assert.deepEqual(await shown(page), ['75.0%|4|30.0 ms', '25.0%|5|10.0 ms']);
    await page.getByText('make the report with --source').waitFor();
});

test('the lines of a template’s block have their share of the whole template', async t => {
    const template = craft(`require '${ROOT}tests/cli/source/lines.inc';
        profile_with_lines($path, [
            ['view::row', 'view', 'row.php', 1, 9, [2 => 200]], ['block', 'function', 'row.php', 4, 4, [4 => 50]]]);`);
    const page = await open(t, `${report([template])}#fn=view::row`);
    assert.equal((await shown(page))[0], '25.0%|4|50.0 ms');
});

test('a long function’s slowest line is in view, and its number is a link to the editor', async t => {
    const long = craft(`require '${ROOT}tests/cli/source/lines.inc';
        profile_with_lines($path, [['long', 'function', 'long.php', 1, 99, array_replace(array_fill(1, 99, 1), [80 => 50])]]);`);
    const page = await open(t, `${report([long])}#fn=long`);
    const link = region(page, 'Lines').getByRole('link', { name: '80' });
    const isInView = element => {
        const { x, y } = element.getBoundingClientRect();
        return document.elementFromPoint(x + 2, y + 4) === element;
    };
    assert.deepEqual([await link.evaluate(isInView), await link.getAttribute('data-line')], [true, '80']);
});
