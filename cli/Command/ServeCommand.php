<?php

declare(strict_types=1);

namespace Xprof\Cli\Command;

use Xprof\Cli\Command;
use Xprof\Cli\Input\Arguments;
use Xprof\Cli\Input\Option;
use Xprof\Cli\Input\Usage;
use Xprof\Cli\Serve\Folders;
use Xprof\Cli\Serve\Server;
use Xprof\Cli\Serve\Site;
use Xprof\Cli\Terminal\Console;

final class ServeCommand implements Command
{
    private const PORT = 8770;

    public function usage(): Usage
    {
        return new Usage(
            summary: 'browse directories of profiles, and watch new ones arrive',
            operands: ['DIR...'],
            options: [
                new Option('port', 'the port to listen on (default ' . self::PORT . ', or else a free one)', 'N', 'p'),
            ],
            examples: [
                'xprof serve profiles/' => 'Prints an address with their history, routes, outliers and reports.',
                'xprof serve web1/ web2/' => 'Two hosts together.',
            ],
            details: 'It listens on 127.0.0.1 only, and reads only the profiles and counters in DIR. It asks for no '
                . 'password, so other users of this machine can read them while it runs. From elsewhere, use `ssh -L`.

Click an hour, a release, a route, a dot or Outliers. Tick profiles to merge or compare them; Shift ticks a range. The
filter takes words, a /regular expression/ and the conditions of --where. /NAME.xprof opens that profile as soon as it
is written. /metrics is for Prometheus.',
        );
    }

    public function run(Arguments $arguments, Console $console): int
    {
        $port = $arguments->integer('port', self::PORT, max: 65535);
        $folders = new Folders($arguments->operands);
        $server = new Server($port, orAnyPort: !$arguments->has('port'));
        $console->out->line($server->url());
        $console->err->paragraph('Serving ' . implode(', ', $folders->paths) . ' at this address. Ctrl-C stops it.');
        $server->run((new Site($folders, $console->err))->answer(...));
    }
}
