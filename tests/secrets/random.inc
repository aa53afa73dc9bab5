<?php

const MARKER = 'zqmarker';

function one_of(string ...$choices): string
{
    return $choices[mt_rand(0, count($choices) - 1)];
}

/** Replaces each `{name}` by one of that rule's choices, until none is left. */
function expand(string $text, array $rules): string
{
    return preg_replace_callback('/\{(\w+)\}/', fn ($match) => expand(one_of(...$rules[$match[1]]), $rules), $text);
}

/** Calls the check once for each seed, and prints what it returns. XPROF_TEST_SEEDS=FIRST,COUNT chooses other seeds. */
function for_each_seed(int $count, callable $check): void
{
    [$first, $count] = explode(',', getenv('XPROF_TEST_SEEDS') ?: "1,$count");
    for ($seed = (int) $first; $seed < $first + $count; $seed++) {
        mt_srand($seed);
        if ($fault = $check()) {
            echo "seed $seed: $fault\n";
        }
    }
}

/** All that a profile of the call holds, as text. */
function profile_of(callable $call): string
{
    xprof_enable(XPROF_FLAGS_IO | XPROF_FLAGS_NO_BUILTINS);
    $call();
    $profile = xprof_stop();
    return implode("\n", array_keys($profile->functions())) . "\n" . $profile->export('xprof');
}
