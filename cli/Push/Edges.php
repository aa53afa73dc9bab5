<?php

declare(strict_types=1);

namespace Xprof\Cli\Push;

use Xprof\Cli\Text\Text;
use Xprof\Profile;

/** A profile's edges as the stores built for xhprof read them. */
final class Edges
{
    private const METRICS = ['ct' => 0, 'wt' => 0, 'cpu' => 0, 'mu' => 0, 'pmu' => 0];

    /** @return array<string, array<string, int>> with all of xhprof's metrics and no other, and keys in UTF-8 */
    public static function of(Profile $profile): array
    {
        $edges = [];
        foreach ($profile->edges() as $edge => $costs) {
            // JSON's own replacement character would give two functions one key.
            $key = preg_match('//u', $edge) === 1 ? $edge : implode('==>', array_map(
                static fn (string $name) => preg_match('//u', $name) === 1 ? $name : Text::clean($name),
                explode('==>', $edge),
            ));
            $edges[$key] = array_replace(self::METRICS, array_intersect_key($costs, self::METRICS));
        }
        return $edges;
    }
}
