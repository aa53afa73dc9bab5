--TEST--
Damaged gzip is refused without a notice, and without running the program's handlers or filters
--SKIPIF--
<?php
require __DIR__ . '/../../skip.inc';
skip_if(!extension_loaded('zlib'), 'needs zlib');
?>
--FILE--
<?php
require __DIR__ . '/../../profile/build.inc';

final class Mine extends php_user_filter
{
    public function onCreate(): bool
    {
        return (bool) print("the program's filter\n");
    }
}

stream_filter_register('zlib.inflate', 'Mine');
@trigger_error('the last of the program');
set_error_handler(fn ($level, $message) => print("handler: $message\n"));
$packed = gzencode(file_get_contents(sample_path()));
foreach ([substr($packed, 0, 100), substr($packed, 0, -4), "{$packed}x", "{$packed}xyz", substr_replace($packed, ~$packed[-6], -6, 1)] as $content) {
    attempt(fn () => load($content));
}
echo error_get_last()['message'], "\n";
?>
--EXPECT--
Xprof\Exception: Cannot load profile: its gzip data is cut off, or followed by something else
Xprof\Exception: Cannot load profile: its gzip data is cut off, or followed by something else
Xprof\Exception: Cannot load profile: its gzip data is cut off, or followed by something else
Xprof\Exception: Cannot load profile: its gzip data is cut off, or followed by something else
Xprof\Exception: Cannot load profile: its gzip data is damaged
the last of the program
