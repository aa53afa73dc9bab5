// For all JavaScript in the project; `./dev lint eslint` runs it from the root.

import js from '@eslint/js';
import globals from 'globals';

export default [
    js.configs.recommended,
    {
        rules: {
            curly: 'error',
            eqeqeq: 'error',
            'no-shadow': 'error',
            'no-unused-vars': ['error', { argsIgnorePattern: '^_' }],
            'prefer-const': 'error',
        },
    },
    {
        files: ['viewer/**'],
        languageOptions: { globals: globals.browser },
        rules: {
            'no-restricted-syntax': [
                'error',
                {
                    selector: 'Identifier[name=/^(innerHTML|outerHTML|insertAdjacentHTML|createContextualFragment)$/]',
                    message: 'A profile’s texts must stay text: build elements with lib/dom.js.',
                },
            ],
        },
    },
    // The tests hand functions to the browser, so they use both sets of names.
    { files: ['tests/**', 'benchmarks/**'], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
