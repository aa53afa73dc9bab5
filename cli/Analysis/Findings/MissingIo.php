<?php

declare(strict_types=1);

namespace Xprof\Cli\Analysis\Findings;

use Xprof\Cli\Analysis\Figures;
use Xprof\Cli\Analysis\Finding;
use Xprof\Cli\Analysis\Metric;
use Xprof\Cli\Analysis\Rule;
use Xprof\Cli\Text\Format;

/** The database matters, but the profile was recorded without the flag that names its statements. */
final class MissingIo implements Rule
{
    public const CODE = 'missing_io';
    private const LEAST_SHARE = 0.1;
    private const LEAST_US = 1000;
    /** So many executions may be an N+1, which costs more on a real network than on a laptop. */
    private const MANY = 25;

    private const DRIVERS = '/^(PDO(Statement)?::|SQLite3|mysqli|pg_|curl_(multi_)?(exec|select)$|Redis(Cluster)?::)'
        . '(?!.*(connect|__construct|::open))/';
    private const PREDIS = '/^Predis\\\\Connection\\\\\w+::(read|write)$/';
    private const SENDS = '/(query|querySingle|query_params|execute|(PDO::|SQLite3::|curl_)exec|::write)$|^Redis/';

    public function find(Figures $figures): iterable
    {
        $figures = $figures->all();
        $times = [];
        $executions = 0;
        foreach ($figures->hasFlag(XPROF_FLAGS_IO) ? [] : $figures->names() as $name) {
            if ($figures->isStatement($name)) {
                return;
            }
            $isBuiltin = !$figures->isUserCode($name);
            if (preg_match($isBuiltin ? self::DRIVERS : self::PREDIS, $name) === 1) {
                $times[$name] = $figures->value($name, $isBuiltin ? 'self_wt' : Metric::WALL);
                $executions += (int) preg_match(self::SENDS, $name) * $figures->value($name, Metric::CALLS);
            }
        }
        $time = array_sum($times);
        $whole = $figures->total(Metric::WALL);
        $runs = $figures->meta['runs'];
        $areMany = $figures->countsCalls() && $executions >= self::MANY * $runs;
        if (!$areMany && $time < max(self::LEAST_US * $runs, $whole * self::LEAST_SHARE)) {
            return;
        }
        arsort($times);
        $sentence = [
            sprintf(
                '%s took %s (%s), the largest part in ',
                $areMany ? Format::count($executions) . ' queries and requests' : 'Queries and requests',
                Format::time($time),
                Format::share($time, max(1, $whole)),
            ),
            ['name' => (string) array_key_first($times)],
            '. To see each one, its line and any N+1, add io to the flags.',
        ];
        yield new Finding(self::CODE, 'Queries', $sentence, ['view' => 'functions']);
    }
}
