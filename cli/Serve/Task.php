<?php

declare(strict_types=1);

namespace Xprof\Cli\Serve;

/** The work on one response. It is a fiber, which pauses at each step of a Progress. Dropping it ends the work. */
final class Task
{
    private const TURN_NS = 10_000_000;

    /** Such as `Reading profiles: 120 of 900`. */
    public string $progress = '';
    /** @var \Fiber<mixed, null, Response, ?string> */
    private readonly \Fiber $fiber;

    /** @param \Closure(): Response $work */
    public function __construct(\Closure $work)
    {
        $this->fiber = new \Fiber($work);
    }

    /** Works for one turn. Null if there is more to do. */
    public function advance(): ?Response
    {
        for ($end = hrtime(true) + self::TURN_NS; !$this->fiber->isTerminated() && hrtime(true) < $end;) {
            $progress = $this->fiber->isStarted() ? $this->fiber->resume() : $this->fiber->start();
            $this->progress = $progress ?? $this->progress;
        }
        return $this->fiber->isTerminated() ? $this->fiber->getReturn() : null;
    }
}
