<?php

declare(strict_types=1);

namespace Xprof\Cli\Analysis;

use Xprof\Cli\Text\Format;

/**
 * How a run went, for the head of the summary and of the report.
 *
 * @phpstan-import-type Meta from Figures
 */
final class Outcome
{
    /** A script's and a request's. */
    private const PLAIN_STATUSES = [null, 0, 200];
    private const ENDINGS = [
        'exception' => 'ended by an uncaught exception',
        'fatal' => 'ended by a fatal error',
        'memory' => 'ran out of memory',
        'timeout' => 'timed out',
        'signal' => 'ended by a signal',
        'exec' => 'replaced by another program',
        'aborted' => 'stopped when the client left',
        'running' => 'still running',
    ];

    /**
     * The ending and the status, such as "timed out, status 500"; null if both are the usual ones, or unknown.
     * An ending that a note describes is not repeated.
     *
     * @param Meta $meta
     */
    public static function ending(array $meta): ?string
    {
        return implode(', ', array_filter([
            Notes::tellEnding($meta) ? null : self::ENDINGS[(string) $meta['ending']] ?? null,
            in_array($meta['status'], self::PLAIN_STATUSES, true) ? null : "status {$meta['status']}",
        ])) ?: null;
    }

    /** How a process came to a bad end, such as "timed out"; null if it did not. */
    public static function failure(?string $ending): ?string
    {
        return $ending === 'exec' || $ending === 'running' ? null : self::ENDINGS[(string) $ending] ?? null;
    }

    /**
     * Why the wall time is less than the time that elapsed; null if nothing was taken out.
     *
     * @param Meta $meta
     * @param int $runs what to divide the figures by
     */
    public static function overhead(array $meta, int $runs = 1): ?string
    {
        return $meta['overhead'] === 0 ? null : sprintf(
            "%s elapsed; times leave out %s of xprof's own work",
            Format::time($meta['duration'] / $runs),
            Format::time($meta['overhead'] / $runs),
        );
    }
}
