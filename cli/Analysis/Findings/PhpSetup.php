<?php

declare(strict_types=1);

namespace Xprof\Cli\Analysis\Findings;

use Xprof\Cli\Analysis\Figures;
use Xprof\Cli\Analysis\Finding;
use Xprof\Cli\Analysis\Metric;
use Xprof\Cli\Analysis\Rule;
use Xprof\Cli\Text\Format;

/** What the profile has recorded of PHP itself: a server's opcache that does not do its job, and Xdebug. */
final class PhpSetup implements Rule
{
    /** Its saving is unknown, but it inflates all the others. */
    public const XDEBUG = 'Xdebug';
    private const MORE_MEMORY = 'Double opcache.memory_consumption in php.ini, and restart PHP.';
    /** The title and the remedy, by `meta()['opcache']`. */
    public const OPCACHE_FAULTS = [
        'off' => ['Opcache is off', 'Load the opcache extension, set opcache.enable=1 in php.ini, and restart PHP.'],
        'full' => ['Opcache is full', self::MORE_MEMORY],
        'too_small' => ['Opcache is too small', self::MORE_MEMORY],
        'too_many_files' => ['Opcache has too many files', 'Raise opcache.max_accelerated_files in php.ini above the '
            . 'number of PHP files, and restart PHP.'],
    ];

    public function find(Figures $figures): iterable
    {
        $figures = $figures->all();
        $fault = self::OPCACHE_FAULTS[$figures->meta['opcache'] ?? ''] ?? null;
        if ($fault !== null) {
            $loads = array_filter($figures->names(), static fn (string $name) => $figures->kind($name) === 'load');
            $time = array_sum(array_map(static fn (string $name) => $figures->value($name, 'self_wt'), $loads));
            $text = sprintf(
                'Loading and compiling %s took %s (%s).',
                Format::counted(count($loads), 'file'),
                Format::time($time),
                Format::share($time, max(1, $figures->total(Metric::WALL))),
            );
            $link = ['view' => 'functions', 'metric' => Metric::WALL, 'search' => 'kind:load'];
            yield new Finding('opcache', $fault[0], [$text], $link, $time, remedy: $fault[1]);
        }
        if (isset($figures->meta['xdebug'])) {
            yield new Finding(
                'debug_mode',
                self::XDEBUG,
                ['Xdebug is at work. It slows every call, by an amount that this profile cannot tell.'],
                ['view' => 'functions'],
                remedy: 'Set xdebug.mode=off in php.ini, unset XDEBUG_MODE, and restart PHP.',
                topic: self::XDEBUG,
            );
        }
    }
}
