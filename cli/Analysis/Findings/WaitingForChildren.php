<?php

declare(strict_types=1);

namespace Xprof\Cli\Analysis\Findings;

use Xprof\Cli\Analysis\Figures;
use Xprof\Cli\Analysis\Finding;
use Xprof\Cli\Analysis\Metric;
use Xprof\Cli\Analysis\Rule;
use Xprof\Cli\Text\Format;

/** A script spent most of its time waiting for other processes, whose work is not in the profile. */
final class WaitingForChildren implements Rule
{
    public const CODE = 'waiting_for_children';

    private const LEAST_SHARE = 0.5;
    private const WAITS = [
        'pcntl_wait', 'pcntl_waitpid', 'pcntl_waitid', 'proc_close', 'pclose', 'exec', 'system', 'passthru',
        'shell_exec',
    ];
    /** A program that has started children by one of the first waits for them in the second, as a rule. */
    private const STARTS = ['pcntl_fork', 'proc_open', 'popen'];
    private const POLLS = ['stream_select', 'usleep', 'stream_get_contents', 'fread', 'fgets'];

    public function find(Figures $figures): iterable
    {
        $isRequest = $figures->meta['type'] === 'web';
        if ($isRequest || isset($figures->meta['with_children'])) {
            return;
        }
        $waits = self::waits($figures);
        $whole = $figures->total(Metric::WALL);
        if ($waits !== [] && array_sum($waits) > $whole * self::LEAST_SHARE) {
            yield new Finding(self::CODE, 'Child processes', [
                Format::share(array_sum($waits), $whole) . ' of the time is in ',
                ['name' => array_key_first($waits)],
                (count($waits) > 1 ? ' and the like' : '') . ', where a script waits for the processes that it has '
                    . 'started. If those are PHP, `xprof run --children` profiles them too.',
            ], ['view' => 'functions']);
        }
    }

    /** @return array<string, int|float> microseconds by builtin, longest first */
    private static function waits(Figures $figures): array
    {
        $isThere = static fn (string $name) => $figures->kind($name) === 'builtin';
        $names = array_filter(self::STARTS, $isThere) === [] ? self::WAITS : [...self::WAITS, ...self::POLLS];
        $waits = [];
        foreach (array_filter($names, $isThere) as $name) {
            $waits[$name] = $figures->value($name, 'self_wt');
        }
        arsort($waits);
        return $waits;
    }
}
