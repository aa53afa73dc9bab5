<?php

declare(strict_types=1);

namespace Xprof\Cli\Command;

use Xprof\Cli\Analysis\Traffic\NoMatch;
use Xprof\Cli\Analysis\Traffic\Run;
use Xprof\Cli\Command;
use Xprof\Cli\Headers;
use Xprof\Cli\Input\Arguments;
use Xprof\Cli\Input\Option;
use Xprof\Cli\Input\Usage;
use Xprof\Cli\LeftOut;
use Xprof\Cli\Loader;
use Xprof\Cli\Push\Address;
use Xprof\Cli\Push\Buggregator;
use Xprof\Cli\Push\CardinalityLimit;
use Xprof\Cli\Push\Http;
use Xprof\Cli\Push\Ledger;
use Xprof\Cli\Push\Pyroscope;
use Xprof\Cli\Push\Spool;
use Xprof\Cli\Push\Store;
use Xprof\Cli\Push\Token;
use Xprof\Cli\Push\Uploader;
use Xprof\Cli\Push\Xhgui;
use Xprof\Cli\Terminal\Console;
use Xprof\Cli\UsageError;

final class PushCommand implements Command
{
    private const STORES = ['xhgui', 'buggregator', 'pyroscope'];
    private const RETRIES = 3;
    private const TIMEOUT_S = 30;

    public function usage(): Usage
    {
        return new Usage(
            summary: "upload profiles to a team's store",
            operands: ['URL', 'FILE...'],
            options: [
                new Option('to', implode(', ', self::STORES), 'STORE', required: true),
                new Option('remove', 'remove each file once the store has it; move a refused one to refused/'),
                new Option('app', "the application's name, for Buggregator and Pyroscope (default php)", 'NAME'),
                new Option('project', "Buggregator's project (default: default)", 'NAME'),
                new Option('tenant', "Pyroscope's tenant", 'ID'),
                new Option('retries', 'how often to try an upload again (default ' . self::RETRIES . ')', 'N'),
                new Option('timeout', 'how long to wait for the store (default ' . self::TIMEOUT_S . ')', 'SECONDS'),
                new Option('ca-file', "certificates to trust in the place of the system's", 'FILE'),
                Option::where(),
            ],
            examples: [
                'xprof push --to xhgui https://xhgui.example.org app.xprof' => 'Uploads one profile.',
                'xprof push --to pyroscope --app shop --remove http://localhost:4040 spool/'
                    => "Drains a server's xprof.output_dir; run it every minute.",
            ],
            details: 'Each file is uploaded by itself. A token, or USER:PASSWORD, is read from ' . Token::VARIABLE
                . '. The exit status is 1 if the store did not accept a profile.',
        );
    }

    public function run(Arguments $arguments, Console $console): int
    {
        $address = Address::parse($arguments->operands[0]);
        $token = Token::fromEnvironment();
        $timeout = $arguments->integer('timeout', self::TIMEOUT_S, 1, 3600);
        $http = new Http($address, $timeout, $arguments->value('ca-file'));
        $retries = $arguments->integer('retries', self::RETRIES, max: 20);
        $all = Loader::files(array_slice($arguments->operands, 1), mayBeEmpty: true);
        $files = self::chosen($all, $arguments, $console);
        // Only Pyroscope adds profiles up, and has a series for each label's value.
        $runs = $arguments->value('to') === 'pyroscope'
            ? Headers::of(array_values(array_filter($all, is_file(...))), $console->err, new LeftOut())
            : [];
        $chosen = array_values(array_intersect_key(array_column($runs, null, 'file'), array_flip($files)));
        $uploader = new Uploader(self::store($arguments, $token, $chosen), $http, $retries, $token);
        if ($token !== null && !$address->usesTls && !$address->isLoopback) {
            $console->err->note('The token goes over plain http, where others can read it; use https.');
        }
        $destination = implode(' ', [$address->base, ...array_map($arguments->value(...), ['to', 'app', 'tenant'])]);
        $ledgers = Ledger::ofFiles(array_slice($arguments->operands, 1), $runs);
        $spool = new Spool($uploader, $destination, $arguments->has('remove'), $console->err, $ledgers);
        return $spool->drain($files, $console->out);
    }

    /**
     * @param list<string> $files
     * @return list<string>
     */
    private static function chosen(array $files, Arguments $arguments, Console $console): array
    {
        try {
            // A file that cannot be read is reported when its turn comes.
            $leftOut = new LeftOut();
            $files = Headers::select($files, $arguments->values('where'), $console->err, $leftOut);
            array_push($files, ...array_map(strval(...), array_keys($leftOut->unreadable)));
        } catch (NoMatch $none) {
            // Like an empty directory, this is no error for a push that runs every minute.
            $console->err->note(ucfirst($none->getMessage()) . '.');
            $files = [];
        }
        return $files;
    }

    /** @param list<Run> $runs */
    private static function store(Arguments $arguments, ?Token $token, array $runs): Store
    {
        $name = $arguments->choice('to', self::STORES);
        $stores = ['app' => ['buggregator', 'pyroscope'], 'project' => ['buggregator'], 'tenant' => ['pyroscope']];
        foreach ($stores as $option => $names) {
            if ($arguments->has($option) && !in_array($name, $names, true)) {
                throw new UsageError("--$option means nothing to $name");
            }
        }
        $plain = static fn (string $option) => self::plainName($arguments, $option, ucfirst((string) $name));
        $isSpool = $arguments->has('remove') && is_dir($arguments->operands[1]);
        return match ($name) {
            'xhgui' => new Xhgui($token),
            'buggregator' => new Buggregator($token, $arguments->value('app') ?? 'php', $plain('project') ?? 'default'),
            'pyroscope' => new Pyroscope(
                $token,
                $plain('app') ?? 'php',
                $plain('tenant'),
                new CardinalityLimit($runs, $isSpool ? "{$arguments->operands[1]}/.pyroscope-labels" : null),
            ),
        };
    }

    /** For a value that goes into a header, or another place without escapes. */
    private static function plainName(Arguments $arguments, string $option, string $store): ?string
    {
        $value = $arguments->value($option);
        if ($value !== null && preg_match('/^[\w.-]+$/D', $value) !== 1) {
            throw new UsageError("for $store, --$option may hold only letters, digits, '_', '-' and '.'");
        }
        return $value;
    }
}
