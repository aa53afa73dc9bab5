--TEST--
Each kind of root is found, and the rows add up to memory_get_usage()
--ENV--
USE_TRACKED_ALLOC=1
--FILE--
<?php
require __DIR__ . '/holders.inc';

function big(): Node
{
    return new Node(text(50_000));
}

class Loader
{
    public static $inherited;

    public function __construct(public $big)
    {
    }

    public static function memo(): void
    {
        static $memo;
        $memo ??= big();
    }

    public function handle(...$arguments)
    {
        return '';
    }
}

class Child extends Loader
{
}

function innermost(&$alias)
{
    global $global;
    static $cache;
    $cache = big();
    xprof_enable(XPROF_FLAGS_HOLDERS);
    $usage = memory_get_usage();
    return [xprof_snapshot(), $usage];
}

function running($argument)
{
    $aliased = big();
    foreach ([big()] as $key => $unused) {
        unset($unused);
        return innermost($aliased);
    }
}

function garbage(): void
{
    $cycle = big();
    $cycle->right = new Node($cycle, H::$a);
    $map = H::$b = new WeakMap();
    $map[$cycle] = big();
}

gc_disable();
class_alias('Loader', 'Alias');
H::$a = big();
$global = big();
$GLOBALS['user' . text(4)] = big();
define('LIMITS', [text(50_000)]);
Child::$inherited = big();
Child::memo();
spl_autoload_register([new Loader(big()), 'handle']);
set_error_handler([new Loader(big()), 'handle']);
set_error_handler(null);
set_exception_handler([new Loader(big()), 'handle']);
register_shutdown_function([new Loader(null), 'handle'], big());
register_tick_function([new Loader(big()), 'handle']);
ob_start((new Loader(big()))->handle(...));
garbage();

[$profile, $usage] = running(big(), big());
xprof_stop();
ob_end_clean();
restore_error_handler();
restore_error_handler();

$rows = $profile->holders();
$sizes = $sorted = array_column($rows, 'bytes');
rsort($sorted);
var_dump(array_sum($sizes) === $usage, $sizes === $sorted);
$roots = array_filter(tree($profile, '//'), fn ($row) => $row['parent'] === null && $row['bytes'] > 50_000);
foreach ($roots as $path => $row) {
    echo in_array($row['kind'], ['engine', 'unattributed']) ? '' : "$path: $row[kind], $row[objects]\n";
}
gc_collect_cycles();
?>
--EXPECT--
bool(true)
bool(true)
$GLOBALS[*]: variable, 1
$global: variable, 1
H::$a: variable, 1
LIMITS: variable, 0
Loader::$inherited: variable, 1
Loader::memo()::$memo: variable, 1
innermost()::$cache: variable, 1
running()::$aliased: variable, 1
running()::$argument: variable, 1
running()::{arguments}: variable, 1
running()::{foreach}: variable, 1
{PHP or an extension}: unseen, 2
{autoloaders}: variable, 2
{error handlers}: variable, 2
{exception handlers}: variable, 2
{output handlers}: variable, 3
{shutdown functions}: variable, 2
{uncollected cycles}: cycles, 3
