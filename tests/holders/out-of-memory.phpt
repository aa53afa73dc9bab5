--TEST--
The walk does no harm at whichever allocation memory runs out, the cycle collector's too
--SKIPIF--
<?php
require __DIR__ . '/../skip.inc';
skip_if(!function_exists('pcntl_fork'), 'needs pcntl');
?>
--INI--
display_errors=0
log_errors=0
--ENV--
USE_TRACKED_ALLOC=1
--FILE--
<?php
require __DIR__ . '/holders.inc';

function rows($node)
{
    foreach ([text(), $node] as $value) {
        yield from [$value];
    }
}

function grow(): mixed
{
    $node = new Node(text(mt_rand(1, 300)));
    return match (mt_rand(0, 13)) {
        0 => $node->right = new Node($node),
        1 => fn () => $node,
        2 => [$rows = rows($node), $rows->current()],
        3 => [$queue = new SplQueue(), $queue->push($node), clone $queue],
        4 => [$set = new SplObjectStorage(), $set[$node] = text(), clone $set],
        5 => [$map = new WeakMap(), $map[$node] = text(), $node, WeakReference::create($node)],
        6 => SplFixedArray::fromArray([$node, text()]),
        7 => [$heap = new SplPriorityQueue(), $heap->insert($node, 1), clone $heap],
        8 => new RecursiveIteratorIterator(new RecursiveArrayIterator([[$node]])),
        9 => unserialize(serialize([$node, $node, (object) [text(5) => text()]])),
        10 => [preg_match_all('/(x|y)/', text(20), H::$b), H::$b],
        11 => new Exception(text(), 0, new Exception()),
        12 => [$node->{text(6)} = new DateTime(), get_object_vars($node), new ArrayObject($node)],
        13 => array_merge(explode('x', text(30)), [text(3) => $node]),
    };
}

function collect(): void
{
    gc_disable();
    // Its stack of values to visit has to outgrow the free part of the last chunk.
    H::$c = H::$a = many(getenv('USE_ZEND_ALLOC') === '0' ? 30_000 : 400_000, fn () => new Node());
    H::$c = null;
    gc_mem_caches();
    ini_set('memory_limit', (string) (memory_get_usage(true) + 1000));
    gc_collect_cycles();
}

/** Zend's allocator fails only when it needs a new chunk. PHP's tracking one can fail at any byte. */
function fill(): void
{
    H::$a = [text(3 << 20)];
    ini_set('memory_limit', (string) (memory_get_usage(true) + mt_rand(20_000, 90_000)));
    for (;;) {
        H::$a[] = grow();
    }
}

$seeds = (int) getenv('XPROF_TEST_GRAPHS') ?: 8;
for ($seed = 0; $seed <= $seeds; $seed++) {
    if (pcntl_fork() === 0) {
        mt_srand($seed);
        xprof_enable(XPROF_FLAGS_HOLDERS | ($seed % 4 === 1 ? XPROF_FLAGS_HEAP : XPROF_FLAGS_SAMPLE));
        register_shutdown_function(function () use ($seed) {
            $limit = ini_set('memory_limit', '-1');
            $profile = xprof_stop();
            $rows = $profile->holders();
            $isNamed = str_contains($rows[0]['path'], 'H::$a');
            // The heap can pass the limit by the message of the error, and by one block.
            $adds = array_sum(array_column($rows, 'bytes')) <= (int) $limit + 8192;
            echo $isNamed && $adds && $profile->meta()['ending'] === 'memory' ? '' : "seed $seed: {$rows[0]['path']}\n";
            // Some releases of PHP let the collector finish first.
            $isNoted = in_array('holders_in_collection', $profile->meta()['note_codes'], true);
            $seed || var_dump($isNoted === gc_status()['roots'] > 10_000);
            // PHP's own clean-up can crash on an object or a collection that was left half done.
            pcntl_exec('/bin/sh', ['-c', ':']);
        });
        $seed ? fill() : collect();
        exit("seed $seed had enough memory\n");
    }
    pcntl_wait($status);
    echo pcntl_wifexited($status) ? '' : "seed $seed crashed\n";
}
?>
--EXPECT--
bool(true)
