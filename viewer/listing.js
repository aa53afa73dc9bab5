// The pages of `xprof serve` other than reports.

import { pageData } from './lib/dom.js';
import { showDirectory } from './listing/directory.js';
import { showProblem } from './listing/frame.js';
import { showOutliers } from './listing/outliers.js';
import { showReleases } from './listing/releases.js';
import { showWaiting } from './listing/waiting.js';

const data = pageData();
const show = {
    listing: showDirectory,
    outliers: showOutliers,
    releases: showReleases,
    problem: showProblem,
    waiting: showWaiting,
};
show[/** @type {keyof typeof show} */ (data.kind)](data.directory, data);
