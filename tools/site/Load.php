<?php

declare(strict_types=1);

namespace Site;

/** Many requests for one page, sent by ApacheBench. */
final class Load
{
    /**
     * Returns the requests per second. Throws unless each was answered in time, with success and the same length.
     */
    public static function send(Site $site, string $path, int $requests, int $concurrency, int $seconds): float
    {
        $command = ['ab', '-q', '-t', max($seconds, 1), '-n', $requests, '-c', $concurrency, '-H', 'Host: www'];
        $arguments = array_map(strval(...), [...$command, "http://$site->address$path"]);
        $report = (string) shell_exec(implode(' ', array_map(escapeshellarg(...), $arguments)) . ' 2>&1');
        $figure = static fn (string $name): float => preg_match("/^$name:\s*([\d.]+)/m", $report, $found)
            ? (float) $found[1]
            : 0.0;

        $failed = $figure('Failed requests') + $figure('Non-2xx responses');
        if ($figure('Complete requests') < $requests || $failed > 0) {
            throw new \RuntimeException("not all of $requests requests succeeded in $seconds s\n$report{$site->log()}");
        }
        return $figure('Requests per second');
    }
}
