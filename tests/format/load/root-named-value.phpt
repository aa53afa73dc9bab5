--TEST--
The key `value` stands for a missing main(), and can still be a function
--FILE--
<?php
require __DIR__ . '/../../profile/build.inc';

foreach ([
    ['main()==>render' => 900, 'value' => 1000],
    ['value' => 1000, 'main()==>value' => 900, 'value==>render' => 800],
    ['value' => 1000, 'value==>render' => 900],
    ['main()' => 1000, 'main()==>render' => 900, 'value' => 1000],
    ['main()' => 1000, 'main()==>render' => 900, 'value' => 50],
] as $times) {
    $profile = load(['profile' => array_map(fn ($wt) => ['ct' => 1, 'wt' => $wt], $times), 'app_name' => 'demo']);
    echo json_encode(array_map(fn ($function) => $function['wt'], $profile->functions())), "\n";
}
?>
--EXPECT--
{"main()":1000,"render":900}
{"main()":1000,"value":900,"render":800}
{"main()":1000,"value":1000,"render":900}
{"main()":1000,"render":900}
{"main()":1000,"render":900,"value":50}
