<?php

declare(strict_types=1);

namespace Xprof\Cli\Analysis;

/**
 * One kind of finding. To add one, write its class in cli/Analysis/Findings/ and list it in Findings::RULES. The
 * summary, its JSON and the report then show it.
 */
interface Rule
{
    /** @return iterable<Finding> the most important first */
    public function find(Figures $figures): iterable;
}
