<?php

declare(strict_types=1);

namespace Xprof\Cli\Analysis\Traffic;

/** Why the saved profiles cannot give the percentiles of the traffic. Programs know each by its value. */
enum Doubt: string
{
    case SlowOnly = 'slow_only';
    case Merged = 'merged';
    case FewKept = 'few_kept';

    /**
     * @param list<Group> $groups
     * @return list<string> a sentence for each doubt that one of them has
     */
    public static function notesOn(array $groups): array
    {
        $doubts = array_merge(...array_map(static fn (Group $group) => $group->doubts(), $groups));
        $found = array_filter(self::cases(), static fn (self $doubt) => in_array($doubt, $doubts, true));
        return array_values(array_map(static fn (self $doubt) => $doubt->note(), $found));
    }

    /** For a table's cell. */
    public function label(): string
    {
        return strtr($this->value, '_', ' ');
    }

    public function note(): string
    {
        return "\"{$this->label()}\": " . match ($this) {
            self::SlowOnly => 'requests under xprof.min_duration_ms were dropped, so the profiles give no percentiles, '
                . 'and their totals are not those of the traffic. Set xprof.keep_rate, and they will.',
            self::Merged => 'a merged file has only the mean of its runs, so it gives no percentiles. '
                . 'Give the files that it was made from.',
            self::FewKept => 'xprof.keep_rate has kept too few short requests for percentiles, or for more than a '
                . 'rough estimate of the totals. Lower it, or wait for more traffic.',
        };
    }
}
