<?php

declare(strict_types=1);

namespace Xprof\Cli;

use Xprof\Cli\Input\Arguments;
use Xprof\Cli\Input\Usage;
use Xprof\Cli\Terminal\Console;

/** One of xprof's commands. To add one, write its class in cli/Command/ and list it in Application::COMMANDS. */
interface Command
{
    public function usage(): Usage;

    /**
     * @return int the exit status
     * @throws Failure|\Xprof\Exception which become a one-line message
     */
    public function run(Arguments $arguments, Console $console): int;
}
