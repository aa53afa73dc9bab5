<?php

declare(strict_types=1);

namespace Xprof\Cli\Analysis;

/**
 * A kind of finding that one profile's figures show; Findings::RULES lists them. One that certain functions give away
 * needs no class, but only a row in Findings\Causes.
 */
interface Rule
{
    /** @return iterable<Finding> the most important first */
    public function find(Figures $figures): iterable;
}
