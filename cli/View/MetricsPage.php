<?php

declare(strict_types=1);

namespace Xprof\Cli\View;

use Xprof\Cli\Analysis\Traffic\Histogram;
use Xprof\Cli\Counters;
use Xprof\Cli\Text\Text;

/** The counters in Prometheus's text format. Labels for releases and hosts would add series for ever. */
final class MetricsPage
{
    private const DURATION = 'xprof_request_duration_seconds';
    /** In milliseconds. Each is the edge of one of the counters' buckets. */
    private const EDGES = [
        1, 2.5, 5, 10, 25, 50, 75, 100, 150, 250, 500, 750, 1000, 2500, 5000, 10000, 30000, 60000, 300000,
    ];
    /** A Histogram's property, whether that is a time, and the help. */
    private const TOTALS = [
        'xprof_requests_failed_total' => ['failed', false, 'Requests that failed.'],
        'xprof_request_cpu_seconds_total' => ['cpu', true, 'CPU time of requests.'],
        'xprof_request_peak_bytes_total' => ['peak', false, 'The sum of the memory peaks of requests.'],
        'xprof_requests_recorded_total' => ['recorded', false, 'Requests whose SQL statements were recorded.'],
        'xprof_queries_total' => ['queries', false, 'SQL statements of the recorded requests.'],
        'xprof_query_seconds_total' => ['queryTime', true, 'Time in those statements.'],
    ];

    public static function of(Counters $counters): string
    {
        $series = $counters->read(self::labels(...), withExpired: true);
        ksort($series);
        $text = self::head(self::DURATION, 'histogram', 'How long requests, jobs and scripts took.');
        foreach ($series as $labels => [$counts]) {
            $text .= self::histogram("$labels", $counts);
        }
        foreach (self::TOTALS as $name => [$property, $isTime, $help]) {
            $text .= self::head($name, 'counter', $help);
            foreach ($series as $labels => [$counts]) {
                /** @var int $sum */
                $sum = $counts->$property;
                $value = $isTime ? self::seconds($sum) : $sum;
                $text .= "$name{{$labels}} $value\n";
            }
        }
        return $text;
    }

    /** @param array<string, ?string> $request */
    private static function labels(array $request): string
    {
        $route = addcslashes(Text::clean("{$request['route']}"), '"\\');
        return "route=\"$route\",type=\"{$request['type']}\"";
    }

    private static function head(string $name, string $type, string $help): string
    {
        return "# HELP $name $help\n# TYPE $name $type\n";
    }

    private static function histogram(string $labels, Histogram $counts): string
    {
        $line = static fn (string $suffix, string $more, int|string $value)
            => self::DURATION . "_$suffix{{$labels}$more} $value\n";
        $text = '';
        foreach (self::EDGES as $milliseconds) {
            $edge = (int) (1000 * $milliseconds);
            $text .= $line('bucket', ',le="' . self::seconds($edge) . '"', $counts->within($edge));
        }
        return $text . $line('bucket', ',le="+Inf"', $counts->requests)
            . $line('sum', '', self::seconds($counts->total)) . $line('count', '', $counts->requests);
    }

    private static function seconds(int $microseconds): string
    {
        return intdiv($microseconds, 1_000_000) . rtrim(sprintf('.%06d', $microseconds % 1_000_000), '.0');
    }
}
