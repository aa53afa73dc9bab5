--TEST--
Functions give a cause away; no time counts twice, waits count only in web requests, and little is left out
--SKIPIF--
<?php require __DIR__ . '/../skip.inc'; ?>
--FILE--
<?php
require __DIR__ . '/../command.inc';

const SEARCH = 'Composer\Autoload\ClassLoader::findFileWithExtension';
const TWIG = 'Twig\Environment::compileSource';

/** Each profile has 100 ms that are spread too thinly for a finding. */
function spread(string $path, array $stacks, array $meta = ['type' => 'web']): string
{
    $thin = array_fill_keys(array_map(fn ($n) => "App\\f$n", range(1, 20)), ['wt' => 5000]);
    return profile($path, $stacks + $thin, $meta);
}

function show(string $case, string $path): void
{
    $text = fn ($found) => "{$found['code']} ({$found['title']}) {$found['saving']} " . implode(',', $found['routes']);
    $findings = array_filter(xprof_json('summary', $path)['findings'], fn ($found) => $found['remedy'] !== null);
    echo "$case: ", implode('; ', array_map(trim(...), array_map($text, $findings))) ?: 'nothing', "\n";
}

show('healthy', spread('a.xprof', []));
show('under 1%', spread('a.xprof', [SEARCH => ['wt' => 900]]));
show('nested', spread('a.xprof', [SEARCH => ['wt' => 3000], TWIG => ['wt' => 40000], TWIG . ';' . SEARCH => ['wt' => 2000]]));
show('warming', spread('a.xprof', ['Symfony\Bundle\FrameworkBundle\Command\CacheWarmupCommand::execute;' . TWIG => ['wt' => 9000]]));
show('a wrapper', spread('a.xprof', ['QM_DB::query' => ['wt' => 4000], 'QM_DB::query;App\rows' => ['wt' => 9000]]));
show('on purpose', spread('a.xprof', ['App\login;password_verify' => ['wt' => 200000]]));
show('a script sleeps', spread('a.xprof', ['App\poll;usleep' => ['wt' => 90000]], []));
show('a short wait', spread('a.xprof', ['App\page;session_start' => ['wt' => 4000]]));

$loading = ['load::a.php' => ['wt' => 50000]];
show('a reload', spread('a.xprof', $loading, ['type' => 'web', 'opcache' => 'on', 'cold' => 1]));
$slowed = spread('a.xprof', $loading, ['type' => 'web', 'opcache' => 'off', 'xdebug' => 1]);
echo implode(', then ', array_column(xprof_json('summary', $slowed)['findings'], 'title')), "\n";
show('a script', spread('a.xprof', $loading, ['type' => 'script']));
spread('day/on.xprof', ['load::a.php' => ['wt' => 100]], ['type' => 'web', 'opcache' => 'on', 'subject' => 'GET /a']);
spread('day/full.xprof', $loading, ['type' => 'web', 'opcache' => 'full', 'subject' => 'GET /b', 'weight' => 2]);
show('filling up', 'day');

spread('mixed/web.xprof', ['App\page;usleep' => ['wt' => 20000]], ['type' => 'web', 'subject' => 'GET /a', 'weight' => 3]);
spread('mixed/job.xprof', ['App\page;usleep' => ['wt' => 10000]], ['type' => 'job', 'subject' => 'Poll']);
show('sleeping', 'mixed');

foreach (['traced' => 0, 'sampled' => XPROF_FLAGS_SAMPLE] as $kind => $flags) {
    foreach ([10000, 400000] as $us) {
        $web = ['type' => 'web', 'subject' => 'GET /a', 'flags' => $flags];
        profile("$kind/usual.xprof", ['App\page' => ['ct' => 1, 'wt' => 1000]], $web + ['weight' => 200]);
        profile("$kind/rare.xprof", ['App\rare;usleep' => ['ct' => $us / 10000, 'wt' => $us]], $web);
        show("$us µs in one of 201, $kind", $kind);
    }
}

foreach ([1, 4] as $profiles) {
    foreach (range(1, $profiles) as $number) {
        $web = ['type' => 'web', 'subject' => 'GET /a', 'flags' => XPROF_FLAGS_SAMPLE, 'weight' => 100 / $profiles];
        profile("hit-$profiles/$number.xprof", ['App\tax' => ['ct' => 1, 'wt' => 10000]], $web);
    }
    profile("hit-$profiles/other.xprof", ['App\page' => ['ct' => 1, 'wt' => 10000]], $web);
    show("in $profiles of the samples", "hit-$profiles");
}
$parse = 'Doctrine\ORM\Query\Parser::parse';
show('DQL', spread('a.xprof', [$parse => ['wt' => 3000], "Doctrine\ORM\Tools\Pagination\Paginator::unbindUnusedQueryParams;$parse" => ['wt' => 4000]]));

$three = ['App\page;http::GET a' => ['wt' => 10000], 'App\page;App\b;http::GET b' => ['ct' => 2, 'wt' => 24000]];
show('in series', spread('a.xprof', $three, ['flags' => XPROF_FLAGS_IO]));
show('one each time', spread('a.xprof', ['App\page;http::GET a' => ['ct' => 3, 'wt' => 9000], 'App\page' => ['ct' => 3]], ['runs' => 3]));

$many = array_fill_keys(array_map(fn ($n) => "App\\g$n;sleep", range(1, 12)), ['wt' => 9000]);
echo count(xprof_json('summary', spread('a.xprof', $many))['findings']), "\n";
?>
--EXPECT--
healthy: nothing
under 1%: nothing
nested: not_cached (Templates not cached) 42000; autoloader (Autoloader) 3000
warming: nothing
a wrapper: debug_mode (Query Monitor) 4000
on purpose: nothing
a script sleeps: nothing
a short wait: nothing
a reload: nothing
Xdebug, then Opcache is off
a script: nothing
filling up: opcache (Opcache is full) 100000 /b
sleeping: blocking_call (Sleep) 60000 /a
10000 µs in one of 201, traced: blocking_call (Sleep) 10000 /a
400000 µs in one of 201, traced: blocking_call (Sleep) 400000 /a
10000 µs in one of 201, sampled: nothing
400000 µs in one of 201, sampled: blocking_call (Sleep) 400000 /a
in 1 of the samples: nothing
in 4 of the samples: hot_spot (Hot spot) 1000000 /a
DQL: not_cached (DQL not cached) 3000
in series: serial_requests (Requests in series) 22000
one each time: nothing
10
