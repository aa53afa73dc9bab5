--TEST--
Folded stacks hold self costs, in the metric and the unit asked for
--FILE--
<?php
use Xprof\Profile;

require __DIR__ . '/../../profile/build.inc';

$profile = Profile::load(sample_path());
foreach ([[], ['unit' => 'ms'], ['metric' => 'ct'], ['metric' => 'mu'], ['metric' => 'live']] as $options) {
    echo $profile->export('folded', $options), "\n";
}
?>
--EXPECT--
main() 3699
main();App\Cart::total 3000
main();App\Cart::total;App\Cart::total 2001
main();App\Cart::total;caf%E9 1000
main();{gc} 300

main() 3
main();App\Cart::total 3
main();App\Cart::total;App\Cart::total 2
main();App\Cart::total;caf%E9 1
main();{gc} 1

main() 1
main();App\Cart::total 2
main();App\Cart::total;App\Cart::total 4
main();App\Cart::total;caf%E9 3
main();{gc} 2

main() 500
main();App\Cart::total 2500
main();App\Cart::total;App\Cart::total 500

main() 100
main();App\Cart::total 800
main();App\Cart::total;App\Cart::total 100
