<?php

declare(strict_types=1);

namespace Xprof\Cli\Analysis;

/** A kind of finding that must claim the time that it would save. Findings::TIME_RULES lists them. */
interface TimeRule
{
    /** @return iterable<Finding> */
    public function find(Claims $claims): iterable;
}
