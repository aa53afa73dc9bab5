<?php

declare(strict_types=1);

namespace Xprof\Cli\Command;

use Xprof\Cli\Command;
use Xprof\Cli\Doctor\Observation;
use Xprof\Cli\Doctor\Recording;
use Xprof\Cli\Doctor\Surroundings;
use Xprof\Cli\Doctor\Verdict;
use Xprof\Cli\Failure;
use Xprof\Cli\Input\Arguments;
use Xprof\Cli\Input\Usage;
use Xprof\Cli\Process\Extension;
use Xprof\Cli\Terminal\Console;
use Xprof\Cli\Terminal\Output;
use Xprof\Cli\Terminal\Style;

final class DoctorCommand implements Command
{
    public function usage(): Usage
    {
        return new Usage(
            summary: 'check the set-up, and say what to change',
            operands: [],
            options: [],
            examples: [
                'xprof doctor' => 'The PHP, hook, clock and conflicts that `xprof run` would have.',
                'php -c /etc/php/8.2/fpm/php.ini "$(which xprof)" doctor' => "The same, with a server's php.ini.",
            ],
            details: 'The exit status is 1 if something keeps xprof from working.',
            needsExtension: false,
        );
    }

    public function run(Arguments $arguments, Console $console): int
    {
        try {
            $status = Extension::restartIfMissing();
            if ($status !== null) {
                return $status;
            }
            $extension = [Surroundings::extension(), ...Recording::examine()];
        } catch (Failure $failure) {
            $extension = [new Observation('Extension', $failure->getMessage(), Verdict::Problem)];
        }

        $observations = [Surroundings::php(), ...$extension, ...Surroundings::examine()];
        foreach ($observations as $observation) {
            self::print($observation, $console->out);
        }
        return in_array(Verdict::Problem, array_column($observations, 'verdict'), true) ? Failure::NEGATIVE : 0;
    }

    private static function print(Observation $observation, Output $out): void
    {
        $style = match ($observation->verdict) {
            Verdict::Fine => Style::Good,
            Verdict::Advice => Style::Warning,
            Verdict::Problem => Style::Bad,
        };
        $lead = $out->paint(str_pad($observation->verdict->value, 8), $style)
            . $out->paint(str_pad($observation->topic, 11), Style::Strong);
        $out->paragraph($observation->text, $lead);
        if ($observation->remedy !== '') {
            $out->paragraph($observation->remedy, str_repeat(' ', 8 + 11), $style);
        }
    }
}
