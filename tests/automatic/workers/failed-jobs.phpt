--TEST--
A job has failed if the program says so, with a 5xx, or with an exception on its way; the next job has not
--INI--
xprof.output_dir=profiles
xprof.min_duration_ms=100000
xprof.keep_failed=1
--FILE--
<?php
require __DIR__ . '/../automatic.inc';

function outcome(?string $path): string
{
    $meta = $path === null ? null : Xprof\Profile::header($path);
    return $meta ? json_encode([$meta['type'], $meta['status'], $meta['ending'], $meta['failed'], $meta['notes']]) : 'dropped';
}

enter_scratch();
$lines = [];
$save = function (...$arguments) use (&$lines) {
    $lines[array_key_last($lines)] = outcome(xprof_auto_save(...$arguments));
};
$in_finally = function (Closure $work) use ($save) {
    try {
        return $work();
    } finally {
        $save();
    }
};
$guard = fn () => new class ($save) {
    public function __construct(private Closure $save)
    {
    }

    public function __destruct()
    {
        ($this->save)();
    }
};
$jobs = [
    'plain' => fn () => $save(),
    'said' => fn () => $save(failed: true),
    'status 503' => fn () => $save(503),
    'status 404' => fn () => $save(404),
    'response code' => fn () => [http_response_code(500), $save()],
    'after it' => fn () => $save(),
    'the same code' => fn () => [http_response_code(500), $save()],
    'overruled' => fn () => [http_response_code(500), $save(200)],
    'status line' => fn () => [header('HTTP/1.1 502 Bad Gateway'), $save()],
    'the same line' => fn () => [header('HTTP/1.1 502 Bad Gateway'), $save()],
    'another header' => fn () => [header('X-Job: 1'), $save()],
    'finally' => fn () => $in_finally(fn () => throw new Exception()),
    'finally, returning' => fn () => $in_finally(fn () => 1),
    'finally in a fiber' => fn () => (new Fiber($in_finally))->start(fn () => throw new Exception()),
    'destroyed fiber' => fn () => (new Fiber($in_finally))->start(fn () => Fiber::suspend()),
    'destructor' => function () use ($guard) {
        $kept = $guard();
        throw new Exception();
    },
    'destructor, returning' => function () use ($guard) {
        $kept = $guard();
    },
];
$run = function (string $title, Closure $job) use (&$lines) {
    $lines[$title] = 'not saved';
    xprof_auto_start();
    try {
        $job();
    } catch (Exception) {
    }
};
array_map($run, array_keys($jobs), $jobs);
try {
    try {
        throw new Exception();
    } finally {
        $run('inside a finally', $jobs['finally, returning']);
        $run('inside a finally, throwing', $jobs['finally']);
    }
} catch (Exception) {
}
foreach ($lines as $title => $line) {
    echo "$title: $line\n";
}
try {
    xprof_auto_save(1000);
} catch (ValueError $error) {
    echo $error->getMessage(), "\n";
}
?>
--EXPECT--
plain: dropped
said: ["job",null,"normal",true,[]]
status 503: ["job",503,"normal",true,[]]
status 404: dropped
response code: ["job",500,"normal",true,[]]
after it: dropped
the same code: ["job",500,"normal",true,[]]
overruled: dropped
status line: ["job",502,"normal",true,[]]
the same line: ["job",502,"normal",true,[]]
another header: dropped
finally: ["job",null,"exception",true,[]]
finally, returning: dropped
finally in a fiber: ["job",null,"exception",true,[]]
destroyed fiber: dropped
destructor: ["job",null,"exception",true,[]]
destructor, returning: dropped
inside a finally: dropped
inside a finally, throwing: ["job",null,"exception",true,[]]
xprof_auto_save(): Argument #1 ($status) must be an HTTP status or an exit status, from 0 to 999
