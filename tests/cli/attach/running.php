<?php
require __DIR__ . '/attach.inc';

// It is released once attach has found it blocked, so the recording begins just there. It runs in a forked child.
const WORKER = <<<'PHP'
    function leaf() {}
    function job(bool $waits) { (function () use ($waits) { $waits && (ready() ?? fgets(STDIN)); leaf(); })(); leaf(); }
    function daemon() { foreach ([true, false, false] as $waits) { job($waits); } leaf(); }
    if (pcntl_fork()) { pcntl_wait($status); exit; }
    daemon();
    var_dump(xprof_enabled(), xprof_snapshot(), xprof_disable());
    PHP;

function profile_worker(string $code, array $settings): Xprof\Profile
{
    [$pid, $input, $output, $process] = worker($code, $settings);
    await_sleep($pid);
    $attach = start_attach($pid, '--seconds', '1000', '--flags', 'no_builtins')->waitFor('fgets');
    fwrite($input, "\n");
    echo strtr(stream_get_contents($output), "\n", ' '), proc_close($process), $attach->finish()->err, "\n";
    return Xprof\Profile::load('p.xprof');
}

foreach (PHP_ZTS ? ['observer', 'observer'] : ['proxy', 'observer'] as $hook) {
    $edges = array_map(fn ($edge) => $edge['ct'], profile_worker(WORKER, ["xprof.hook=$hook"])->edges());
    ksort($edges);
    echo ($first ?? null) === $edges ? "the same\n" : print_r($first = $edges, true);
}

$profile = profile_worker(WORKER . '$began = xprof_enable(); leaf(); echo $began, key(xprof_disable()), "\n";', []);
var_dump($profile->functions()['leaf']['ct'] >= 7);
?>
