--TEST--
Profiles shorter than the interval add up to the time they took
--CONFLICTS--
# Other tests would make the timer late.
all
--SKIPIF--
<?php
require __DIR__ . '/../skip.inc';
skip_under_valgrind();
?>
--FILE--
<?php
require __DIR__ . '/../sampling.inc';

function requests(): Generator {
    for ($GLOBALS['took'] = $i = 0; $i < 400; $i++) {
        start_sampling(0, 1000);
        $start = hrtime(true);
        usleep(250);
        $GLOBALS['took'] += (hrtime(true) - $start) / 1000;
        yield xprof_stop();
    }
}

// One profile in three gets a sample, so chance alone moves a sum by about 7%.
$ratio = median(array_map(
    fn () => Xprof\Profile::merge(requests())->edges()['main()']['wt'] / $GLOBALS['took'],
    range(1, 7),
));
var_dump($ratio > 0.85 && $ratio < 1.2 ?: $ratio);
?>
--EXPECT--
bool(true)
