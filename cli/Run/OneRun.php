<?php

declare(strict_types=1);

namespace Xprof\Cli\Run;

use Xprof\Cli\Analysis\Outcome;
use Xprof\Cli\TemporaryFolder;
use Xprof\Profile;

/**
 * Makes the sum of a run's parts into one run, which ended as the script did.
 *
 * A merge counts each part as a run, which would divide what `check` and `diff` compare. It also has no ending and no
 * open stack, and its notes would tell of a child's ending as the script's. This rewrites the native file's `meta`.
 */
final class OneRun
{
    private const ENDING_KEYS = ['ending', 'status', 'type', 'failed', 'open_stack'];

    /** @param ?Profile $script its last start; null if that left no profile */
    public static function of(Profile $sum, ?Profile $script, bool $withChildren): Profile
    {
        [$head, $meta, $rest] = self::split($sum);
        $ending = $script === null ? [] : self::split($script)[1];
        $keys = array_flip(self::ENDING_KEYS);
        $foreign = array_diff(Outcome::NOTES_ON_ENDINGS, $script?->meta()['note_codes'] ?? []);
        $codes = array_diff($sum->meta()['note_codes'], $foreign);
        $meta = [
            ...array_diff_key($meta, $keys),
            ...array_intersect_key($ending, $keys),
            'runs' => 1,
            'weight' => 1,
            'with_children' => (int) $withChildren,
            'notes' => array_values(array_intersect_key((array) $meta['notes'], $codes)),
            'note_codes' => array_values($codes),
        ];
        $folder = new TemporaryFolder();
        try {
            return Profile::load($folder->write('sum.xprof', $head . json_encode($meta, JSON_THROW_ON_ERROR) . $rest));
        } finally {
            $folder->remove();
        }
    }

    /** @return array{string, array<mixed>, string} the file up to its `meta`, that, and what follows it */
    private static function split(Profile $profile): array
    {
        $file = $profile->export('xprof');
        $start = strpos($file, '"meta":') + strlen('"meta":');
        $end = (int) strrpos(substr($file, 0, (int) strpos($file, '"metrics":')), ',');
        $meta = json_decode(substr($file, $start, $end - $start), flags: JSON_THROW_ON_ERROR);
        return [substr($file, 0, $start), (array) $meta, substr($file, $end)];
    }
}
