<?php
use Xprof\Profile;

require __DIR__ . '/build.inc';

$profile = chain(10_000);
(new Fiber(function () use ($profile) {
    foreach ([Profile::merge([$profile, $profile]), Profile::fromEdges($profile->edges())] as $other) {
        rows([count($other->nodes()) => $other->functions()['down']]);
    }
}))->start();
?>
