<?php

declare(strict_types=1);

namespace Xprof\Cli\Analysis;

use Xprof\Cli\Choices;
use Xprof\Cli\Failure;
use Xprof\Cli\UsageError;

/** A key of Profile::functions(), as `--sort` and a budget name it: a metric, with or without the callees'. */
final class Measure
{
    public function __construct(public readonly Metric $metric, public readonly bool $isOwn)
    {
    }

    public static function parse(string $key): self
    {
        $isOwn = str_starts_with($key, 'self_');
        $metric = Metric::all(xprof_info()['metrics'])[$isOwn ? substr($key, strlen('self_')) : $key] ?? null;
        if ($metric === null) {
            $choices = Choices::listed('metrics');
            throw new UsageError("there is no metric '$key': use $choices, or one of them after self_");
        }
        return new self($metric, $isOwn);
    }

    /** What to rank by if the user has not chosen. */
    public static function usual(Figures $figures, bool $isOwn): self
    {
        return new self($figures->metrics[$figures->wallMetric()], $isOwn);
    }

    public static function help(): string
    {
        return 'A METRIC is one of ' . Choices::listed('metrics')
            . ". It includes a function's callees; with self_ before it, it does not.";
    }

    /**
     * Its key in this profile, which must have recorded it: a missing metric is an error, not zero.
     *
     * @param string $what what the message calls the profile
     */
    public function keyIn(Figures $figures, string $what = 'the profile'): string
    {
        if (!$figures->has($this->metric->key)) {
            throw new Failure(
                "$what has no {$this->metric->key} ({$this->metric->description}); "
                . ($this->metric->flag === null
                    ? 'collapsed stacks have only samples (ct)'
                    : "record it with `xprof run --flags +{$this->metric->flag}`"),
            );
        }
        return $this->isOwn ? $figures->metrics[$this->metric->key]->selfKey() : $this->metric->key;
    }
}
