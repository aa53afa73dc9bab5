// Every test in one process, so that the browser starts only once.

import { readdirSync } from 'node:fs';

const files = readdirSync(new URL('.', import.meta.url)).filter(file => file.endsWith('.test.js'));
await Promise.all(files.map(file => import(`./${file}`)));
