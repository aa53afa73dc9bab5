<?php

declare(strict_types=1);

namespace Xprof\Cli\Report;

use Xprof\Profile;

/** When things ran, as viewer/model/data.js describes it. */
final class TimelineData
{
    /**
     * @param array<int> $ids the functions' numbers, by name
     * @return ?array<string, mixed> null if the profile has no order in time
     */
    public static function of(Profile $profile, array $ids): ?array
    {
        return count($profile->samples()) > 0 ? self::samples($profile) : self::spans($profile, $ids);
    }

    /**
     * The page makes frames of them as they come into view, so a long run needs none left out.
     *
     * @return array<string, mixed>
     */
    private static function samples(Profile $profile): array
    {
        $columns = [];
        foreach ($profile->samples(precise: true) as $sample) {
            foreach ($sample as $key => $value) {
                $columns[$key][] = $value;
            }
        }
        return ['samples' => $columns];
    }

    /**
     * @param array<int> $ids
     * @return ?array<string, mixed>
     */
    private static function spans(Profile $profile, array $ids): ?array
    {
        $timeline = $profile->timeline();
        if ($timeline === null) {
            return null;
        }
        $spans = [];
        foreach ($profile->spans() as $span) {
            $spans['fn'][] = $span['kind'] === 'suspended' ? null : $ids[$span['name']];
            foreach (['at_us', 'wt', 'depth', 'lane', 'calls'] as $key) {
                $spans[$key][] = $span[$key];
            }
        }
        return [
            'spans' => $spans,
            'completeFrom' => $timeline['complete_from'],
            'memory' => [
                'at_us' => array_column($timeline['memory'], 'at_us'),
                'bytes' => array_column($timeline['memory'], 'bytes'),
            ],
        ];
    }
}
