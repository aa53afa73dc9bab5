<?php

declare(strict_types=1);

namespace Xprof\Cli\Terminal;

/** A line such as `Reading profiles: 120 of 900`, shown on a terminal once the work has taken a while. */
final class Progress
{
    private const FIRST_AFTER_NS = 300_000_000;
    private const EVERY_NS = 100_000_000;

    private int $done = 0;
    private int|float $dueAtNs;
    private bool $isShown = false;

    public function __construct(
        private readonly Output $err,
        private readonly string $work,
        private readonly int $total,
    ) {
        $this->dueAtNs = hrtime(true) + self::FIRST_AFTER_NS;
    }

    /**
     * For work that has no steps to count. It is named if the command has already taken a while.
     *
     * @template Result
     * @param \Closure(): Result $do which prints nothing
     * @return Result
     */
    public static function during(Output $err, string $work, \Closure $do): mixed
    {
        $progress = new self($err, $work, 1);
        /** @var float $start */
        $start = $_SERVER['REQUEST_TIME_FLOAT'];
        $progress->isShown = $err->isTerminal && microtime(true) > $start + self::FIRST_AFTER_NS / 1e9;
        $err->write($progress->isShown ? "\r$work..." : '');
        try {
            return $do();
        } finally {
            $progress->clear();
        }
    }

    /**
     * Takes a step after each item, and clears the line at the end.
     *
     * @template Item
     * @param list<Item> $items
     * @return \Generator<Item>
     */
    public function over(array $items): \Generator
    {
        try {
            foreach ($items as $item) {
                yield $item;
                $this->advance();
            }
        } finally {
            $this->clear();
        }
    }

    public function advance(): void
    {
        $this->done++;
        if ($this->err->isTerminal && hrtime(true) >= $this->dueAtNs) {
            $this->err->write("\r$this->work: $this->done of $this->total");
            $this->isShown = true;
            $this->dueAtNs = hrtime(true) + self::EVERY_NS;
        }
        // `serve` makes each page in a fiber, and turns to the others here.
        if (\Fiber::getCurrent() !== null) {
            \Fiber::suspend("$this->work: $this->done of $this->total");
        }
    }

    public function clear(): void
    {
        if ($this->isShown) {
            $this->err->write("\r\e[K");
            $this->isShown = false;
        }
    }
}
