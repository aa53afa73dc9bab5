--TEST--
Every byte of a name or a label survives the native file
--FILE--
<?php
use Xprof\Profile;

require __DIR__ . '/../../profile/build.inc';

$texts = [implode(array_map('chr', range(1, 127))), implode(array_map('chr', range(1, 255))), "\u{1F600}\u{e9}", "\xED\xA0\x80"];
foreach ($texts as $text) {
    xprof_enable(0, ['labels' => ["\0$text" => "$text\0"]]);
    $labelled = xprof_stop();
    $named = Profile::fromEdges(['main()' => ['ct' => 1, 'wt' => 1], "main()==>$text" => ['ct' => 1, 'wt' => 1]]);
    foreach ([$labelled, $named] as $profile) {
        $json = $profile->export('xprof');
        // The second is as another program would write it again, with \u escapes.
        foreach ([$json, json_encode(json_decode($json, flags: JSON_THROW_ON_ERROR))] as $content) {
            echo contents(load($content)) === contents($profile) ? '.' : 'changed';
        }
    }
}
?>
--EXPECT--
................
