<?php

declare(strict_types=1);

namespace Xprof\Cli\Serve;

use Xprof\Cli\Analysis\Finding;
use Xprof\Cli\Analysis\Traffic\Run;

/**
 * A row of the list, as viewer/listing/data.js describes it.
 *
 * @phpstan-type Row array{
 *     id: string, file: string, time: int|float, subject: string, tags: string, wt: ?int, status: ?int,
 *     release: ?string, failure: ?string, problem: ?string
 * }
 */
final class Entry
{
    /** @return Row */
    public static function of(Run $run, Folders $folders): array
    {
        $meta = $run->meta;
        $facts = ['cold' => $run->isCold(), 'sampled' => $meta['sampled'], "{$meta['runs']} runs" => $run->isMerged()];
        $tags = array_keys(array_filter($facts));
        foreach ($meta['labels'] as $key => $value) {
            $tags[] = "$key=$value";
        }
        $ending = $meta['ending'] === 'normal' ? '' : $meta['ending'];
        return [
            'id' => $folders->id($run->file),
            'file' => $folders->name($run->file),
            'time' => $meta['started_at'] ?? (int) @filemtime($run->file),
            'subject' => $meta['subject'] ?? '',
            'tags' => implode(' · ', $tags),
            'wt' => $run->hasTimes() ? $run->duration : null,
            'status' => $meta['status'],
            'release' => $meta['labels']['release'] ?? null,
            'failure' => $run->meta['failed'] ? trim("{$meta['status']} $ending") : null,
            'problem' => null,
        ];
    }

    /** @return Row */
    public static function unreadable(string $file, string $problem, Folders $folders): array
    {
        return [
            'id' => $folders->id($file),
            'file' => $folders->name($file),
            'time' => (int) @filemtime($file),
            'subject' => '',
            'tags' => '',
            'wt' => null,
            'status' => null,
            'release' => null,
            'failure' => null,
            'problem' => str_replace($file, basename($file), $problem),
        ];
    }

    /**
     * @param ?string $root where the profile's relative paths start
     * @return array<string, mixed>
     */
    public static function finding(Finding $finding, ?string $root): array
    {
        return ['title' => $finding->title, 'text' => $finding->text(), 'place' => $finding->place(), 'root' => $root];
    }
}
