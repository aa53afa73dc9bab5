--TEST--
Profiles shorter than the interval add up to the time they took
--SKIPIF--
<?php
require __DIR__ . '/../skip.inc';
skip_under_valgrind();
?>
--FILE--
<?php
require __DIR__ . '/../sampling.inc';

function requests(): Generator {
    for ($GLOBALS['took'] = $i = 0; $i < 1000; $i++) {
        start_sampling(0, 1000);
        $start = hrtime(true);
        usleep(250);
        $GLOBALS['took'] += (hrtime(true) - $start) / 1000;
        yield xprof_stop();
    }
}

// One profile in three gets a sample, so chance alone moves the sum by about 4%.
var_dump(eventually(function () {
    $ratio = Xprof\Profile::merge(requests())->edges()['main()']['wt'] / $GLOBALS['took'];
    return $ratio > 0.85 && $ratio < 1.2;
}));
?>
--EXPECT--
bool(true)
