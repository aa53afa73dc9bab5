--TEST--
A weighted merge has the figures of merging each profile as often as its weight, or fails if they are too large
--SKIPIF--
<?php require __DIR__ . '/../skip.inc'; skip_without_zend_heap(); ?>
--FILE--
<?php
use Xprof\Profile;

function weighing(Profile $profile, int $weight): Profile
{
    $path = tempnam(sys_get_temp_dir(), 'xprof');
    $profile->save($path);
    file_put_contents($path, preg_replace('/"weight":\d+/', "\"weight\":$weight", file_get_contents($path), 1));
    $profile = Profile::load($path);
    unlink($path);
    return $profile;
}

function work(): void
{
    $GLOBALS['kept'][] = str_repeat('x', 1 << 20);
    gc_collect_cycles();
    for ($end = hrtime(true) + 20_000_000; hrtime(true) < $end;) {
        md5($GLOBALS['kept'][0]);
    }
    class_exists(SQLite3::class) && (new SQLite3(':memory:'))->query('SELECT 1');
}

function figures(Profile $sum): array
{
    $rows = static fn (iterable $rows) => iterator_to_array($rows);
    $meta = array_intersect_key($sum->meta(), array_flip(['runs', 'duration', 'overhead', 'gc', 'objects']));
    return [$meta, $sum->edges(), $rows($sum->nodes()), $rows($sum->lines()), $rows($sum->backtraces()), $sum->holders()];
}

foreach ([XPROF_FLAGS_STACKS | XPROF_FLAGS_IO | XPROF_FLAGS_GC | XPROF_FLAGS_HOLDERS, XPROF_FLAGS_SAMPLE] as $flags) {
    [$often, $once] = array_map(static function () use ($flags): Profile {
        xprof_enable($flags);
        work();
        return xprof_stop();
    }, [1, 2]);
    $sum = Profile::merge([weighing($often, 3), $once], weighted: true);
    var_dump(figures($sum) === figures(Profile::merge([$often, $often, $often, $once])));
    var_dump(figures(Profile::merge([weighing($sum, 4)], weighted: true)) === figures($sum));
}

$counts = static fn (Profile $sum) => json_encode(
    array_intersect_key($sum->meta(), array_flip(['runs', 'weight', 'profiles', 'mixed_weights'])),
) . "\n";
$plain = Profile::merge([weighing($often, 4), $once]);
echo $counts($sum), $counts($plain), $counts(Profile::merge([$plain, $sum], weighted: true));

try {
    Profile::merge([weighing($often, PHP_INT_MAX)], weighted: true);
} catch (Xprof\Exception $error) {
    echo $error->getMessage(), "\n";
}
?>
--EXPECT--
bool(true)
bool(true)
bool(true)
bool(true)
{"runs":4,"weight":4,"profiles":2}
{"runs":2,"weight":5,"mixed_weights":true}
{"runs":10,"weight":9,"profiles":4,"mixed_weights":true}
Cannot merge the profiles: the figures for ct are too large to add up
