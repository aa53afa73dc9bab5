<?php

declare(strict_types=1);

namespace Xprof\Cli\Serve;

use Xprof\Cli\Analysis\Traffic\Run;
use Xprof\Cli\Text\Text;

/**
 * A row of the list, as viewer/listing/data.js describes it.
 *
 * @phpstan-type Row array{
 *     id: string, file: string, time: int|float, subject: string, tags: string, wt: ?int, status: ?int,
 *     failure: ?string, problem: ?string
 * }
 */
final class Entry
{
    /** @return Row */
    public static function of(Run $run): array
    {
        $meta = $run->meta;
        $tags = array_filter([$meta['sampled'] ? 'sampled' : '', $run->isMerged() ? "{$meta['runs']} runs" : '']);
        foreach ($meta['labels'] as $key => $value) {
            $tags[] = "$key=$value";
        }
        $ending = $meta['ending'] === 'normal' ? '' : $meta['ending'];
        return [
            'id' => self::id($run->file),
            'file' => Text::clean(basename($run->file)),
            'time' => $meta['started_at'] ?? (int) @filemtime($run->file),
            'subject' => Text::clean($meta['subject'] ?? ''),
            'tags' => Text::clean(implode(' · ', $tags)),
            'wt' => $run->hasTimes() ? $run->duration : null,
            'status' => $meta['status'],
            'failure' => $run->meta['failed'] ? trim("{$meta['status']} $ending") : null,
            'problem' => null,
        ];
    }

    /** @return Row */
    public static function unreadable(string $file, string $problem): array
    {
        return [
            'id' => self::id($file),
            'file' => Text::clean(basename($file)),
            'time' => (int) @filemtime($file),
            'subject' => '',
            'tags' => '',
            'wt' => null,
            'status' => null,
            'failure' => null,
            'problem' => Text::clean(str_replace($file, basename($file), $problem)),
        ];
    }

    /** The file's name as a URL holds it. */
    public static function id(string $file): string
    {
        return rawurlencode(basename($file));
    }
}
