<?php

declare(strict_types=1);

namespace Xprof\Cli\Analysis\Findings;

use Xprof\Cli\Analysis\Figures;
use Xprof\Cli\Analysis\Finding;
use Xprof\Cli\Analysis\Rule;

/**
 * Where the program was when it was killed, timed out, was replaced, or was found blocked.
 *
 * @phpstan-import-type OpenFrame from Figures
 */
final class OpenStack implements Rule
{
    public const CODE = 'open_stack';

    /** Those whose numbers are the same on every system. */
    private const SIGNALS = [
        1 => 'SIGHUP', 2 => 'SIGINT', 3 => 'SIGQUIT', 9 => 'SIGKILL', 14 => 'SIGALRM', 15 => 'SIGTERM', 24 => 'SIGXCPU',
    ];

    public function find(Figures $figures): iterable
    {
        $stack = $figures->meta['open_stack'] ?? null;
        if ($stack === null) {
            return;
        }
        $doing = $stack['waiting'] ? 'waiting in' : 'in';
        $number = $stack['signal'];
        $signal = $number === null ? 'a signal' : self::SIGNALS[$number] ?? "signal $number";
        [$title, $opening] = match ($figures->meta['ending']) {
            'signal' => ['Where it was killed', "When $signal ended it, it was $doing "],
            'timeout' => ['Where it timed out', "When its time ran out, it was $doing "],
            'exec' => ['Where it was replaced', 'It became another program in '],
            default => ['Where it is blocked', $stack['waiting'] ? 'It is waiting in ' : 'It is busy in '],
        };
        $sentence = [$opening, ...self::place($figures, $stack['frames']), '.'];
        yield new Finding(self::CODE, $title, $sentence, ['view' => 'functions']);
    }

    /**
     * The frames down to the first of PHP code, and then the nearest of the user's own.
     *
     * @param non-empty-list<OpenFrame> $frames
     * @return list<string|array{name: string}>
     */
    private static function place(Figures $figures, array $frames): array
    {
        $words = self::frame($figures, $frames[0]);
        $isDirect = true;
        foreach (array_slice($frames, 1) as $frame) {
            $isOwn = $figures->isOwn($frame['name']);
            if ($isDirect || $isOwn) {
                $link = $isDirect ? ', called from ' : ', under ';
                array_push($words, $link, ...self::frame($figures, $frame));
            }
            $isDirect = $isDirect && $frame['file'] === null;
            if ($isOwn) {
                break;
            }
        }
        return $words;
    }

    /**
     * @param OpenFrame $frame
     * @return list<string|array{name: string}>
     */
    private static function frame(Figures $figures, array $frame): array
    {
        $name = isset($figures->functions[$frame['name']]) ? ['name' => $frame['name']] : $frame['name'];
        return $frame['file'] === null ? [$name] : [$name, ' (', "{$frame['file']}:{$frame['line']}", ')'];
    }
}
