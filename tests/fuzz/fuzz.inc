<?php

// Damages good files at random, each by a seed. A file must be refused with a cause, or load as a sound profile.

namespace Fuzz;

use Xprof\Exception;
use Xprof\Profile;

require_once __DIR__ . '/../profile/build.inc';

const NUMBERS = [
    '0', '1', '2', '3', '-1', '264', '999999999', '2147483648', '4294967294', '4294967295', '2305843009213693951',
    '9223372036854775807', '-9223372036854775808', '9223372036854775', '1e18', '1e999', '0.5', '"7"', 'null', '',
];

const PIECES = [
    '[', ']', '{', '}', ',', ':', ';', '"', '\\', '\\u', '\\ud83d', '\\ude00', '\\u0000', "\0", "\n", "\xFF",
    '==>', '@', '@1', '%41', 'main()', 'true', '[]', '{}', '{"hex":"00"}', '{"$numberLong":"1"}', 'a:1:{', 's:99:"',
    'O:1:"A":0:{}', '"shortened":true,', '"format":"xprof",', '"profile":', "\xE2\x80",
    ' ', '(1)', '(', '->', 'php::', '{main}', "\nfn=(1)\n", "\ncalls=1 0 0\n", "\n==== NEW PROFILING FILE =\n",
];

/** The committed samples, as they are and as they are written now. members.phpt sees to it that they lack nothing. */
function native_files(): array
{
    $files = [];
    foreach (glob(sample_path('*')) as $path) {
        array_push($files, file_get_contents($path), Profile::load($path)->export('xprof'));
    }
    $packed = array_map(file_get_contents(...), glob(__DIR__ . '/../format/version-2/*.xprof'));
    return array_values(array_unique([...$files, ...$packed]));
}

/** The paths of the members that hold something, such as `/meta/gc/runs`. The kinds are all read alike. */
function members(array $object, string $path = ''): array
{
    $paths = [];
    foreach (array_is_list($object) || $path === '/kinds' ? [] : array_filter($object) as $key => $value) {
        array_push($paths, "$path/$key", ...is_array($value) ? members($value, "$path/$key") : []);
    }
    return $paths;
}

/** Every shape of file that loads. */
function corpus(): array
{
    $files = [];
    foreach (native_files() as $native) {
        $edges = load($native)->edges();
        $json = json_encode($edges, JSON_INVALID_UTF8_SUBSTITUTE);
        $xhgui = '{"meta":{"url":"/a?b","SERVER":{"REQUEST_METHOD":"GET"},"request_ts_micro":{"sec":1,"usec":2}},'
            . "\"profile\":$json}\n";
        // Without a tree to agree with, far more changes to the edges get past the checks.
        $treeless = json_encode(array_reverse(['nodes' => [], 'samples' => []] + json_decode($native, true)));
        $shortened = str_replace('false', 'true', $native);
        array_push($files, $native, $native . $native, $treeless, $shortened, serialize($edges), $json);
        array_push($files, str_replace('main()==>', '', $json), $xhgui . $xhgui, "[$xhgui,$json]");
    }
    foreach (glob(__DIR__ . '/../format/load/samples/*') as $path) {
        // Each has one shape, where a native file has nine.
        array_push($files, ...array_fill(0, 5, file_get_contents($path)));
    }
    return $files;
}

function pick(array $choices): mixed
{
    return $choices[mt_rand(0, count($choices) - 1)];
}

function replace_number(string $bytes): string
{
    if (!preg_match_all('/-?\d+/', $bytes, $numbers, PREG_OFFSET_CAPTURE)) {
        return $bytes;
    }
    [$number, $at] = pick($numbers[0]);
    return substr_replace($bytes, pick(NUMBERS), $at, strlen($number));
}

/** Removes, repeats, moves or replaces one member or item, at any depth, and leaves the JSON valid. */
function rearrange(array $value): array
{
    $keys = array_keys($value);
    [$key, $other] = [pick($keys), pick($keys)];
    if (is_array($value[$key]) && $value[$key] && mt_rand(0, 3)) {
        return array_replace($value, [$key => rearrange($value[$key])]);
    }
    $changed = match (mt_rand(0, 4)) {
        0 => array_diff_key($value, [$key => true]),
        1 => array_replace($value, [$key => $value[$other]]),
        2 => array_replace($value, [$key => $value[$other], $other => $value[$key]]),
        3 => array_replace($value, [$key => pick([null, true, '', 'x', [], [[]], 0, 1, -1])]),
        4 => [$key => $value[$key]] + $value,
    };
    return array_is_list($value) ? array_values($changed) : $changed;
}

function damage(string $bytes): string
{
    $at = mt_rand(0, strlen($bytes));
    $document = json_decode($bytes, true);
    return match (mt_rand(0, is_array($document) && $document ? 17 : 11)) {
        0 => substr($bytes, 0, $at),
        1 => substr_replace($bytes, chr(mt_rand(0, 1) ? mt_rand(0, 255) : mt_rand(ord('#'), ord('|'))), $at, 1),
        2 => substr_replace($bytes, '', $at, mt_rand(1, 40)),
        3 => substr_replace($bytes, substr($bytes, mt_rand(0, strlen($bytes)), mt_rand(1, 80)), $at, 0),
        4, 5 => substr_replace($bytes, pick(PIECES), $at, mt_rand(0, 1)),
        6, 7, 8, 9, 10, 11 => replace_number($bytes),
        default => json_encode(rearrange($document), JSON_PARTIAL_OUTPUT_ON_ERROR),
    };
}

function file_of_seed(int $seed, array $corpus): string
{
    mt_srand($seed);
    $bytes = pick($corpus);
    for ($count = pick([1, 1, 1, 2, 3, 8]); $count > 0; $count--) {
        $bytes = damage($bytes);
    }
    if (function_exists('gzencode') && mt_rand(0, 9) === 0) {
        $bytes = mt_rand(0, 1) ? gzencode($bytes) : damage(gzencode($bytes));
    }
    return $bytes;
}

function demand(bool $holds, string $claim): void
{
    if (!$holds) {
        throw new \LogicException("it is not so that $claim");
    }
}

/** Whether the events of each of speedscope's profiles run forwards, and close what they open. */
function events_nest(object $file): bool
{
    foreach ($file->profiles as $view) {
        [$open, $at] = [[], 0];
        foreach ($view->events ?? [] as $event) {
            $nests = $event->type === 'O' ? array_push($open, $event->frame) : array_pop($open) === $event->frame;
            if (!$nests || $event->at < $at || !isset($file->shared->frames[$event->frame])) {
                return false;
            }
            $at = $event->at;
        }
        if ($open) {
            return false;
        }
    }
    return true;
}

function exercise(Profile $profile): void
{
    $metric = ['metric' => pick($profile->meta()['metrics'])];
    $focus = ['focus' => (string) pick(array_keys($profile->functions()))];
    $native = $profile->export('xprof');

    demand(json_decode($native) !== null, 'the native file is JSON');
    demand(contents(load($native)) === contents($profile), 'the native file holds the profile');
    demand([...load($native)->lines()] === [...$profile->lines()], 'the native file holds the lines');
    if (isset($profile->metrics()['wt'])) {
        demand(unserialize($profile->export('xhprof')) === $profile->edges(), 'the xhprof file holds the edges');
    }
    demand(Profile::header(file_with($native)) === $profile->meta(), 'the header holds the facts');
    $tops = array_filter([...$profile->holderTree()], fn ($holder) => $holder['parent'] === null);
    $sums = array_map(fn ($rows) => array_sum(array_column($rows, 'bytes')), [$tops, $profile->holders()]);
    demand($sums[0] === $sums[1], 'the holders add up');
    demand(events_nest(json_decode($profile->export('speedscope', $metric))), "speedscope's events nest");
    if (count($profile->spans()) || count($profile->samples())) {
        demand(json_decode($profile->export('chrome')) !== null, 'the Chrome trace is JSON');
    }
    demand((bool) preg_match('/\A(?:[^ \n]+ [1-9]\d*\n)*\z/u', $profile->export('folded', $metric)), 'it folds');
    foreach ([['callgrind', []], ['dot', $metric + ['nodes' => mt_rand(1, 4)]], ['dot', $focus]] as $arguments) {
        demand((bool) preg_match('//u', $profile->export(...$arguments)), "the $arguments[0] file is UTF-8");
    }
    demand(str_starts_with($profile->export('pprof', $metric), "\x1F\x8B"), 'the pprof file is gzipped');
    try {
        $sum = Profile::merge([$profile, $profile]);
    } catch (Exception $failure) {
        demand(str_contains($failure->getMessage(), 'too large'), 'only size keeps a profile from being doubled');
        return;
    }
    demand(contents(load($sum->export('xprof'))) === contents($sum), 'a sum can be saved and loaded');
}

/** Returns the numbers of files that loaded and that were refused. `$progress` is kept at the current seed. */
function run_seeds(int $first, int $count, ?string $progress = null): array
{
    $corpus = corpus();
    $loaded = 0;
    for ($seed = $first; $seed < $first + $count; $seed++) {
        $progress === null || file_put_contents($progress, "$seed\n");
        $path = file_with(file_of_seed($seed, $corpus));
        try {
            Profile::header($path);
            Profile::load($path, edgesOnly: true)->functions();
            $profile = Profile::load($path);
        } catch (Exception $failure) {
            demand((bool) preg_match('/profile: [^\0-\x1F]+\z/', $failure->getMessage()), "seed $seed has a cause");
            continue;
        }
        try {
            exercise($profile);
        } catch (\Throwable $failure) {
            throw new \LogicException("seed $seed: {$failure->getMessage()}");
        }
        $loaded++;
    }
    return [$loaded, $count - $loaded];
}
