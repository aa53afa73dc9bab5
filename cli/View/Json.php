<?php

declare(strict_types=1);

namespace Xprof\Cli\View;

use Xprof\Cli\Analysis\Figures;

/** The parts that the commands' JSON has in common. */
final class Json
{
    /** @return array<string, mixed> as Profile::meta(), with maps that stay objects when they are empty */
    public static function meta(Figures $figures): array
    {
        $meta = $figures->meta;
        return array_replace($meta, ['labels' => (object) $meta['labels'], 'objects' => (object) $meta['objects']]);
    }

    /**
     * A list, since JSON can neither promise an object's order nor keep apart keys that are not UTF-8.
     *
     * @param array<array<string, mixed>> $rows by name
     * @return list<array<string, mixed>> each with its `name`
     */
    public static function named(array $rows): array
    {
        return array_map(static fn ($name, array $row) => ['name' => "$name"] + $row, array_keys($rows), $rows);
    }
}
